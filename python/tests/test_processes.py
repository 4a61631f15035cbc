"""Copies, processes, threads and memory."""

import concurrent.futures
import copy
import gzip
import multiprocessing
import pickle
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import data_equivalence

import heistgames

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it forks, or reads /proc")


def play(env, steps):
    """Plays the last legal id, through ends and resets, and returns all that it is told."""
    told = []
    for _ in range(steps):
        if hasattr(env, "agent_selection"):
            told.append(env.last())
            if any(told[-1][2:4]):
                told.append(env.record())
                env.reset()
            else:
                env.step(np.flatnonzero(told[-1][0]["action_mask"])[-1])
        elif hasattr(env, "num_envs"):
            told.append(env.step([np.flatnonzero(mask)[-1] for mask in env.action_masks()]))
        elif env.action_masks().any():
            told.append(env.step(np.flatnonzero(env.action_masks())[-1]))
        else:
            told.append((env.record(), env.reset()))
    return told


def three_envs(game):
    options = {"max_actions": 30, "shaping": 1.0}
    envs = [
        heistgames.aec_env(game, **options),
        heistgames.gym_env(game, seat=1, bots="random", **options),
        heistgames.vector_env(game, None, 3, bots=["random", "new", "new"], **options),
    ]
    for env in envs:
        env.reset(seed=1)
    return envs


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_apart(game, clone):
    for env in three_envs(game):
        for _ in range(35):  # so that some copy is made at the very end of a game
            twin = clone(env)
            ahead = play(twin, 3)
            twin.close()
            assert data_equivalence(play(clone(env), 3), ahead, exact=True)
            assert data_equivalence(play(env, 1)[0], ahead[0], exact=True)


def test_a_pinned_pickle_opens():
    batch = pickle.loads((Path(__file__).parent / "batch.pickle").read_bytes())
    twin = heistgames.Batch("heist", {"players": 2}, 2, seed=5, bots=[None, "random"], skip_forced=True)
    assert batch.size == 2
    assert batch.record(1).count("choose") == 2
    batch.reset(5)
    assert np.array_equal(batch.features, twin.features)


def test_pinned_environments_open():
    """They were pickled before batches had layouts, last masks or next-step resets."""
    old = pickle.loads(gzip.decompress((Path(__file__).parent / "envs.pickle.gz").read_bytes()))
    assert not old["gym"].action_masks().any()  # it had ended
    settings = {"bots": "random", "max_actions": 2}
    for name, twin in {
        "aec": heistgames.aec_env("heist", {"players": 2}, max_actions=30, shaping=1.0),
        "gym": heistgames.gym_env("heist", {"players": 2}, **settings),
        "vector": heistgames.vector_env("heist", {"players": 2}, 2, **settings),
    }.items():
        assert len(play(old[name], 5)) == 5
        assert old[name].layout == twin.layout
        old[name].reset(seed=2)
        twin.reset(seed=2)
        assert data_equivalence(play(old[name], 5), play(twin, 5), exact=True)
    state = last_moves(pyspiel.load_game(old["text"]).new_initial_state(), 25)
    assert str(old["spiel"]) == str(pyspiel.deserialize_game_and_state(old["serialized"])[1]) == str(state)


def last_moves(state, steps):
    for _ in range(steps):
        state.apply_action(state.legal_actions()[-1])
    return state


def test_spiel_copies():
    game = heistgames.spiel_game("heist", {"players": 2, "codes": [1, 2] * 5})
    state = last_moves(game.new_initial_state(), 25)
    for twin in (copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        assert twin.information_state_string(0) == state.information_state_string(0)
        assert len(last_moves(twin, 2).history()) == 27
    assert len(state.history()) == 25
    assert copy.deepcopy(game) == game


def test_spawned_processes():
    envs = three_envs("heist")
    state = last_moves(heistgames.spiel_game("breakthesafe").new_initial_state(), 50)
    with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for env in envs:
            play(env, 5)
            assert data_equivalence(pool.submit(play, env, 40).result(), play(env, 40), exact=True)
        assert str(pool.submit(last_moves, state, 5).result()) == str(last_moves(state, 5))


def test_gymnasiums_async_vector():
    envs = gymnasium.vector.AsyncVectorEnv([lambda: heistgames.gym_env("heist")] * 2, context="spawn")
    features, _ = envs.reset(seed=3)
    envs.close()
    assert np.array_equal(features, heistgames.Batch("heist", None, 2, seed=3).features)


@linux_only
def test_fork(fresh_python):
    printed = fresh_python("""
import os, heistgames

def in_a_child(*uses):
    if os.fork() == 0:
        for use in uses:
            try:
                use()
                print("works", flush=True)
            except heistgames.ForkError as error:
                print("spawn" in str(error), flush=True)
        os._exit(0)
    assert os.wait()[1] == 0

in_a_child(lambda: heistgames.Batch("heist").step([0]))
batch, state = heistgames.Batch("heist"), heistgames.new_state("heist").next(0)
in_a_child(lambda: batch.step([0]), lambda: heistgames.Batch("heist"), lambda: state.next(0), batch.close)
batch.step([0])
""")
    assert printed.split() == ["works", "True", "True", "True", "works"]


def test_closing_under_other_threads_is_an_error_and_no_crash():
    batch = heistgames.Batch("heist", None, 64, workers=2)

    def reset_for_ever():
        while True:
            batch.reset(1)

    with concurrent.futures.ThreadPoolExecutor(3) as pool:
        running = [pool.submit(reset_for_ever) for _ in range(3)]
        concurrent.futures.wait(running, timeout=0.2)
        batch.close()
        assert [type(one.exception()) for one in running] == [heistgames.ClosedError] * 3


@linux_only
@pytest.mark.parametrize(
    ("setup", "work", "times"),
    [
        ("env = heistgames.gym_env('heist')", "env.reset()", 1_000_000),
        ("state = heistgames.new_state('heist')", "state.next('choose 0').legal()", 1_000_000),
        ("state = heistgames.new_state('heist')", "heistgames.Match(state).sample(0).apply(0)", 10_000),
        ("pass", "heistgames.Batch('heist', None, 8).record(0)", 5_000),
        ("root = heistgames.spiel_game('heist').new_initial_state()", "root.node.child(0).key(0)", 100_000),
    ],
)
def test_nothing_leaks(fresh_python, setup, work, times):
    printed = fresh_python(f"""
import heistgames, resource
{setup}
for i in range({times}):
    {work}
    if i + 1 in ({times} // 5, {times}):
        print(int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize())
""")
    early, late = map(int, printed.split())
    assert late - early < 6 * 2**20  # under 8 bytes a reset


LARGEST_BOARD = {
    "map": ["abcdefghsJKY" + "#" * 52, *["." * 64] * 8],
    "rooms": {
        letter: {"name": letter, "kind": kind}
        for letter, kind in zip(
            "abcdefghsjky", ["secret"] * 8 + ["start", "jail", "kennel", "desk"], strict=True
        )
    },
    "outOfJail": "t3",
    "guard": ["t5", "u5"],
    "dog": ["a9", "c9"],
}


@linux_only
@pytest.mark.parametrize("make", ["Batch", "vector_env"])
def test_a_batch_too_big_for_memory_is_refused(fresh_python, make):
    printed = fresh_python(f"""
import os, resource
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each would reserve memory
resource.setrlimit(resource.RLIMIT_AS, (3 * 10**9, 3 * 10**9))
import heistgames
try:
    heistgames.{make}("breakthesafe", {{"board": {LARGEST_BOARD}}}, 65536)
except heistgames.ConfigError as error:
    print(error)
""")
    assert "max_bytes allows 2048 MiB" in printed


@linux_only
def test_a_batch_holds_no_more_than_max_bytes(fresh_python):
    printed = fresh_python(f"""
import re, gymnasium, heistgames
config = {{"board": {LARGEST_BOARD}}}
def resident():
    return 1024 * int(re.search(r"VmRSS:\\s*(\\d+)", open("/proc/self/status").read())[1])
try:
    heistgames.vector_env("breakthesafe", config, 65536)
except heistgames.ConfigError as error:
    size = 65536 * 1024 // int(re.search(r"need (\\d+) MiB", str(error))[1])
before = resident()
envs = heistgames.vector_env("breakthesafe", config, size, max_actions=1, max_bytes=2**30)
for _ in range(2):
    told = envs.step(envs.action_masks().argmax(axis=1))
print(resident() - before, told[3].all())
""")
    held, all_ended = printed.split()
    assert 2**29 < int(held) <= 2**30
    assert all_ended == "True"
