"""What a learner is told at the end of a game, and after Ctrl-C."""

import itertools
import pickle
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import heistgames


def first_legal(masks):
    return np.argmax(masks, -1)


def test_a_cut_comes_at_the_learners_decision(game):
    settings = {"bots": "random", "seat": 1, "max_actions": 30}
    envs = heistgames.vector_env(game, {"players": 2}, 16, **settings)
    _, info = envs.reset(seed=1)
    cuts = 0
    while cuts < 16:
        *_, truncated, info = envs.step(first_legal(info["action_mask"]))
        for i in np.flatnonzero(truncated):
            state, last = heistgames.load_state(envs.record(i)), info["final_info"]
            assert state.to_move == last["seat"][i] == 1
            assert np.flatnonzero(last["action_mask"][i]).tolist() == sorted(state.legal_ids())
            assert np.array_equal(info["final_obs"][i], state.features(1))
            cuts += 1

    env = heistgames.gym_env(game, {"players": 2}, **settings)
    (_, info), truncated = env.reset(seed=1), False
    while not truncated:
        *_, truncated, info = env.step(first_legal(info["action_mask"]))
    state = heistgames.load_state(env.record())
    assert np.flatnonzero(info["action_mask"]).tolist() == sorted(state.legal_ids()) != []


def test_lost_deals_are_counted():
    config, settings = {"players": 2, "rowLength": 1}, {"seat": 1, "bots": "new", "skip_forced": True}
    envs = heistgames.vector_env("heist", config, 50, **settings)
    _, info = envs.reset(seed=0)
    assert info["passed_over"].sum() > 10
    assert np.array_equal(info["passed_over_scores"].sum(axis=1), info["passed_over"])  # each had a winner
    for i in range(50):
        # The deal in play is the next after those counted.
        deal = heistgames.new_state("heist", config, i + 50 * int(info["passed_over"][i]))
        assert heistgames.load_match(envs._batch.record(i)).state_at(0) == deal
    assert sum(envs.step(first_legal(envs.action_masks()))[4]["passed_over"].sum() for _ in range(20)) > 10

    env = heistgames.gym_env("heist", config, **settings)
    assert [env.reset(seed=i)[1]["passed_over"] > 0 for i in range(50)] == list(info["passed_over"] > 0)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_both_resets_are_gymnasiums(game, mode):
    settings = {"bots": "random", "shaping": 1.0, "max_actions": 12}
    ours = heistgames.vector_env(game, {"players": 2}, 4, autoreset_mode=mode, **settings)
    theirs = gymnasium.vector.SyncVectorEnv(
        [lambda: heistgames.gym_env(game, {"players": 2}, **settings)] * 4, autoreset_mode=mode
    )
    assert ours.metadata["autoreset_mode"] == theirs.metadata["autoreset_mode"]
    (_, info), ended = ours.reset(seed=1), np.zeros(4, bool)
    theirs.reset(seed=1)
    while not ended.any():
        actions = first_legal(info["action_mask"])
        (features, *results, info), (want, *want_results, want_info) = (
            ours.step(actions),
            theirs.step(actions),
        )
        assert np.allclose(results, want_results)
        ended = results[1] | results[2]
    if mode == "SameStep":
        assert np.array_equal(info["final_info"]["action_mask"], want_info["final_info"]["action_mask"])
        return
    assert np.array_equal(features, want)
    assert np.array_equal(info["action_mask"], want_info["action_mask"])
    ours = pickle.loads(pickle.dumps(ours))
    features, rewards, terminated, truncated, _ = ours.step(
        np.where(ended, 10**6, first_legal(info["action_mask"]))
    )
    assert not (rewards[ended].any() or terminated[ended].any() or truncated[ended].any())
    for i in np.flatnonzero(ended):
        assert np.array_equal(features[i], heistgames.new_state(game, {"players": 2}, 1 + i + 4).features(0))
    ours.reset(seed=1)
    with pytest.raises(heistgames.IllegalActionError, match="id -1"):
        ours.step([heistgames.WAIT] * 4)


def interrupted(act, moment):
    """Raises KeyboardInterrupt at one of the moments when Python looks for signals: a call, or its return."""
    moments = itertools.count()

    def watch(frame, event, arg):
        if "heistgames" in frame.f_globals["__name__"] and next(moments) == moment:
            raise KeyboardInterrupt

    try:
        sys.setprofile(watch)
        act()
    except KeyboardInterrupt:
        return True
    finally:
        sys.setprofile(None)
    return False


def told(env):
    if hasattr(env, "agents"):
        return [env.agent_selection, *env.last(), env.record()]
    return [env.action_masks(), env.render()]


def move(env):
    env.step(first_legal(env.last()[0]["action_mask"] if hasattr(env, "agents") else env.action_masks()))


@pytest.mark.parametrize("act", [move, lambda env: env.reset(seed=9)])
@pytest.mark.parametrize("max_actions", [4, 100])
@pytest.mark.parametrize("make", [heistgames.aec_env, heistgames.gym_env, heistgames.vector_env])
def test_ctrl_c_leaves_an_environment_before_or_after(make, max_actions, act):
    def ready():
        env = make("heist", {"players": 4}, max_actions=max_actions, shaping=1.0, render_mode="ansi")
        env.reset(seed=1)
        for _ in range(0 if make is heistgames.gym_env else 3):
            move(env)
        return env

    whole = ready()
    before = told(whole)
    act(whole)
    for moment in itertools.count():
        env = ready()
        if not interrupted(lambda env=env: act(env), moment):
            break
        for now in (told(env), told(pickle.loads(pickle.dumps(env)))):
            assert data_equivalence(now, before, exact=True) or data_equivalence(now, told(whole), exact=True)
    assert moment > 10
