"""Policies in a tournament, and as outside bots of the command."""

import json
import os
import signal
import subprocess
import sys
import threading
import urllib.request

import numpy as np
import pytest

import heistgames

BY_ROW = '''
def by_row(features, masks):
    """Picks a legal id that depends on every feature, and on nothing else."""
    nth = (features.astype("int64") @ range(1, features.shape[1] + 1)) % masks.sum(axis=1)
    return (masks.cumsum(axis=1) > nth[:, None]).argmax(axis=1)
'''
exec(BY_ROW, scope := {})
by_row = scope["by_row"]


def rate(policy, game="heist", bots=("mine", "new"), **options):
    return heistgames.tournament(game, None, bots, policies={"mine": policy}, **{"seeds": 4, **options})


@pytest.fixture(scope="module")
def command(tmp_path_factory, go_module):
    path = tmp_path_factory.mktemp("bin") / "heistgames"
    subprocess.run(["go", "build", "-o", path, "./cmd/heistgames"], cwd=go_module, check=True)
    return path


def arena(command, *flags):
    return json.loads(subprocess.check_output([command, "arena", "-json", *flags]))


def python_bot(name, *args):
    return f"{name}=" + " ".join(f'"{word}"' for word in (sys.executable, *args))


def test_the_manuals_tournament():
    def policy(features, masks):
        return masks.argmax(axis=1)

    result = heistgames.tournament("heist", None, ["mine", "new"], policies={"mine": policy}, seeds=100)
    print(result["rates"][0])  # its rate, and the interval from low to high

    mine, new = result["rates"]
    assert result["result"]["games"] == 200
    assert mine["low"] <= mine["rate"] < mine["high"] < new["low"]


def test_the_manuals_bot_repeats_its_play(command, go_module):
    flags = "-bot", python_bot("mine", go_module / "python/examples/bot.py"), "-bots", "mine,new"
    result = arena(command, *flags, "-seeds", "3", "-workers", "1")
    assert result == arena(command, *flags, "-seeds", "3", "-workers", "2")
    assert sum(result["result"]["wins"]) == 6


def test_bundled_bots_play_as_in_the_arena(command):
    result = heistgames.tournament("timebreaker", None, ["New", "random", "new"], seeds=range(5, 9))
    assert result == arena(command, "-game", "timebreaker", "-bots", "new,random,new", "-seeds", "5-8")


@pytest.mark.parametrize(
    ("game", "bots", "options"),
    [
        ("heist", ["mine", "new", "mine"], {"compact_features": True, "relative_ids": True}),
        ("heist", ["new", "mine"], {"full_features": True}),
        ("breakthesafe", ["mine", "mine"], {}),
    ],
)
def test_run_bot_and_tournament_agree_and_merge(command, tmp_path, game, bots, options):
    script = tmp_path / "my bot.py"
    script.write_text(f"""import heistgames, os
{BY_ROW}
def noisy(features, masks):
    print("thinking")
    os.write(1, b"aloud")
    return by_row(features, masks)
heistgames.run_bot(noisy, **{options})
""")
    flags = "-game", game, "-bots", ",".join(bots), "-max-actions", "150", "-workers", "1"
    outside = arena(command, *flags, "-bot", python_bot("mine", script), "-seeds", "0-1")
    first, rest, whole = (
        rate(by_row, game, bots, seeds=seeds, max_actions=150, **options) for seeds in (2, range(2, 5), 5)
    )
    assert outside == first
    assert heistgames.merge_results([outside, rest]) == whole
    for name, part in {"outside": outside, "rest": rest}.items():
        (tmp_path / name).write_text(json.dumps(part))
    assert arena(command, "-merge", tmp_path / "outside", tmp_path / "rest") == whole


@pytest.mark.parametrize("options", [{}, {"compact_features": True, "relative_ids": True}])
def test_a_policy_sees_the_rows_of_a_batch(game, options):
    batch, seen = heistgames.Batch(game, None, seed=3, skip_forced=True, **options), []

    def policy(features, masks):
        assert features.dtype == batch.features.dtype
        assert np.array_equal(features, batch.features)
        assert np.array_equal(masks, batch.masks)
        seen.append(by_row(features, masks))
        batch.step(seen[-1])
        return seen[-1]

    rate(policy, game, "mine", seeds=range(3, 4), max_actions=80, **options)
    assert len(seen) > 15


def test_the_result_does_not_depend_on_the_size():
    results = [rate(by_row, seeds=70, max_actions=40, size=size) for size in (1, 7, 1024)]
    assert results[0] == results[1] == results[2]


def test_batches_are_full_and_repeat():
    def play():
        rng, sizes = np.random.default_rng(1), []

        def policy(features, masks):
            sizes.append(len(masks))
            return (rng.random(masks.shape) + masks).argmax(axis=1)

        policies = {"a": policy, "b": by_row}
        return heistgames.tournament("heist", None, ["a", "b"], policies=policies, seeds=20, size=16), sizes

    result, sizes = play()
    assert (result, sizes) == play()
    assert sizes[0] == 8  # each has seat 0 in half of the games


@pytest.mark.parametrize(
    ("policy", "error", "words"),
    [
        (lambda features, masks: 1 / 0, ZeroDivisionError, "zero"),
        (lambda features, masks: masks.argmin(axis=1), heistgames.IllegalActionError, '"mine", in seat'),
        (lambda features, masks: masks.argmax(axis=1) + 2**32, heistgames.IllegalActionError, "not from 0"),
        (lambda features, masks: [0], heistgames.IllegalActionError, "1 ids for 8 games"),
        (lambda features, masks: None, heistgames.IllegalActionError, "integer ids"),
    ],
)
def test_a_failing_policy_ends_the_tournament(policy, error, words):
    with pytest.raises(error, match=words):
        rate(policy)


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_is_heard_while_go_thinks():
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
            heistgames.tournament("heist", None, "search:1000000000", size=1)
    finally:
        signal.signal(signal.SIGINT, usual)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"bots": ["mine", "yours"]}, "unknown bot"),
        ({"bots": [by_row, "new"]}, "gets its name in policies"),
        ({"bots": []}, "one for each of 4 seats"),
        ({"policies": {"new": by_row}}, "already"),
        ({"policies": {"mine": "model.npz"}}, "want a function"),
        ({"seeds": range(0, 10, 2)}, "seeds"),
        ({"seeds": 0}, "seeds"),
        ({"size": 1025}, "size"),
        ({"compact_features": True, "full_features": True}, "either"),
        ({"game": "breakthesafe", "config": {"realTime": True}}, "realTime"),
    ],
)
def test_bad_arguments(arguments, words):
    usual = {"game": "heist", "config": None, "bots": ["mine", "new"], "policies": {"mine": by_row}}
    with pytest.raises(heistgames.ConfigError, match=words):
        heistgames.tournament(**usual | arguments)


def test_results_that_do_not_go_together():
    result = rate(by_row, seeds=1)
    with pytest.raises(heistgames.StateError, match="seed 0 is counted twice"):
        heistgames.merge_results([result, result])
    with pytest.raises(heistgames.StateError, match="not a tournament's result"):
        heistgames.merge_results([{}])


def test_a_trained_model_plays_at_the_table(command, go_module, tmp_path):
    examples, model = go_module / "python/examples", tmp_path / "model.npz"
    flags = "--seconds", "0.01", "--games", "2", "--save", model
    subprocess.run([sys.executable, examples / "train.py", "heist", *flags], check=True, capture_output=True)
    flags = "-addr", "127.0.0.1:0", "-data", tmp_path, "-pace", "0", "-move-time", "5m"
    bot = python_bot("model", examples / "play_model.py", model)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    server = subprocess.Popen([command, "serve", *flags, "-bot", bot], **pipes)
    try:
        api = server.stdout.readline().split()[-1] + "api/"
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        assert "model" in json.load(fetch(api + "games"))[0]["bots"]
        setup = {"game": "heist", "players": [{"sits": "bot", "bot": "model"}, {"sits": "bot"}]}
        headers = {"Content-Type": "application/json"}
        tokens = json.load(fetch(urllib.request.Request(api + "tables", json.dumps(setup).encode(), headers)))
        link = f"{api}links/{tokens['watch']}"
        with fetch(link + "/stream") as stream:
            next(line for line in stream if b'"toMove":-1' in line)
        match = heistgames.load_match(fetch(link + "/record?deal=1").read().decode())
    finally:
        server.terminate()
        logged = server.communicate()[1]
    assert match.over
    assert logged == ""  # a bot that fails is logged
