import copy
import pickle

import numpy as np
import pytest

import heistgames
from heistgames import ClosedError, ConfigError, IllegalActionError

ENVS = [heistgames.Batch, heistgames.aec_env, heistgames.gym_env, heistgames.vector_env]


@pytest.mark.parametrize("make", [*ENVS, heistgames.spiel_game, heistgames.new_state])
@pytest.mark.parametrize(
    ("game", "config", "words"),
    [
        ("chess", None, "want heist, timebreaker or breakthesafe"),
        (None, None, "want a name"),
        ("heist\0x", None, "no game named"),
        ("heist", {"players": 9}, "players: 9 is not from 2 to 6"),
        ("heist", {"max_turn": 9}, "max_turn"),
        ("heist", {"minutes": 9}, "Break the Safe"),
        ("heist", {"tools": {"+1": 3}}, "non-zero numbers"),
        ("heist", {"players": object()}, "JSON has no object"),
        ("heist", {"players": float("nan")}, "invalid config"),
        ("heist", [4], "object"),
    ],
)
def test_a_bad_config(make, game, config, words):
    with pytest.raises(ConfigError, match=words):
        make(game, config)


@pytest.mark.parametrize(
    ("make", "options", "words"),
    [
        (heistgames.gym_env, {"bots": "old"}, 'unknown bot "old"'),
        (heistgames.gym_env, {"bots": ["new"]}, "each of 3 other seats"),
        (heistgames.gym_env, {"bots": None}, "each of 3 other seats"),
        (heistgames.gym_env, {"seat": 4}, "seat: 4 is not from 0 to 3"),
        (heistgames.gym_env, {"render_mode": "rgb_array"}, "render_mode"),
        (heistgames.aec_env, {"skipforced": True}, "no option 'skipforced'"),
        (heistgames.aec_env, {"shaping": "much"}, "(?i)shaping"),
        (heistgames.aec_env, {"bots": [None, "new", "new", "new"]}, "no option 'bots'"),
        (heistgames.vector_env, {"num_envs": 0}, "size"),
        (heistgames.vector_env, {"num_envs": 10**9}, "65536"),
        (heistgames.vector_env, {"seat": 1}, "without bots"),
        (heistgames.vector_env, {"workers": -1}, "workers"),
        (heistgames.vector_env, {"autoreset_mode": "Disabled"}, "autoreset_mode"),
        (heistgames.vector_env, {"num_envs": 1000, "max_bytes": 2**20}, "max_bytes allows 1 MiB"),
    ],
)
def test_a_bad_option(make, options, words):
    with pytest.raises(ConfigError, match=words):
        make("heist", **options)


@pytest.mark.parametrize("make", ENVS)
@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, [1, 2]])
def test_a_bad_seed(make, seed):
    with pytest.raises(ConfigError, match="seed"):
        make("heist").reset(seed=seed)


@pytest.mark.parametrize(
    ("ids", "words"),
    [
        ([0, 0, 42], 'game 2: id 42, "end": illegal action: seat 0 must choose a code first'),
        ([0, -1, 0], "game 1: illegal action: id -1 is not from 0 to 42"),
        ([0, 2**32, 0], "game 1: illegal action: id 4294967296 is not"),
        ([0, 2**70, 0], "integer ids"),
        ([0, 0], "want 3 ids, got 2"),
        ([0] * 4, "want 3 ids, got 4"),
        ([0.0, 0.5, 0.0], "integer ids"),
        ([[0, 0, 0]], "shape"),
        ([0, [0], 0], "integer ids"),
        (None, "integer ids"),
    ],
)
def test_bad_ids_change_nothing(ids, words):
    envs, twin = heistgames.vector_env("heist", None, 3), heistgames.vector_env("heist", None, 3)
    with pytest.raises(IllegalActionError, match=words):
        envs.step(ids)
    good = np.array([0, 9, 1, 9, 2], np.uint8)[::2]
    assert np.array_equal(envs.step(good)[0], twin.step([0, 1, 2])[0])


@pytest.mark.parametrize("make", [heistgames.aec_env, heistgames.gym_env])
@pytest.mark.parametrize("action", [-1, 43, 2**70, 0.5, None, "end", [0, 0]])
def test_an_id_outside_the_space(make, action):
    with pytest.raises(IllegalActionError):
        make("heist").step(action)


def test_a_masked_id():
    for env in (heistgames.aec_env("heist"), heistgames.gym_env("heist", strict=True)):
        with pytest.raises(IllegalActionError, match="must choose a code first"):
            env.step(env.actions.index("end"))
    env = heistgames.gym_env("heist")
    before, _ = env.reset(seed=1)
    steps = [env.step(env.actions.index("end")) for _ in range(1000)]
    assert np.array_equal(steps[-1][0], before)
    assert "must choose a code first" in steps[0][4]["illegal"]
    assert [step[1:4] for step in steps] == [(0, False, False)] * 999 + [(0, False, True)]


def test_a_step_after_the_end():
    for env in (heistgames.aec_env("heist", max_actions=1), heistgames.gym_env("heist", max_actions=1)):
        env.step(0)
        with pytest.raises(IllegalActionError, match="the game is over"):
            env.step(0)


def test_a_bad_spiel_action():
    state = heistgames.spiel_game("heist").new_initial_state()
    with pytest.raises(IllegalActionError, match="id 9 is not among"):
        state.apply_action(9)
    assert state.history() == []


def test_no_such_game():
    batch = heistgames.Batch("heist", None, 2)
    for index in (-1, 2, 2**64):
        with pytest.raises(heistgames.Error, match="no game"):
            batch.text(index)
    with pytest.raises(heistgames.Error, match="no game has ended"):
        batch.record(0, last=True)


@pytest.mark.parametrize("make", ENVS)
def test_a_closed_environment(make):
    env = make("heist")
    env.close()
    env.close()
    for use in (lambda env: env.reset(seed=1), lambda env: env.step([0]), pickle.dumps, copy.deepcopy):
        with pytest.raises(ClosedError, match="closed"):
            use(env)


def test_numpy_is_the_one_requirement(fresh_python):
    printed = fresh_python("""
import sys
sys.modules.update(gymnasium=None, pettingzoo=None, pyspiel=None)
import heistgames
heistgames.Batch("heist").step([0])
for make in heistgames.gym_env, heistgames.vector_env, heistgames.aec_env, heistgames.spiel_game:
    try:
        make("heist")
    except ImportError as error:
        print(str(error).split()[-1])
""")
    assert printed.split() == ["gymnasium", "gymnasium", "pettingzoo", "open_spiel"]
