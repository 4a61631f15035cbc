import json
import random

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import data_equivalence

import heistgames


def pick(masks, rng):
    return (rng.random(np.shape(masks)) + masks).argmax(-1)


def finish_aec(env, seed):
    """Plays a random game, and returns what each agent is told at its end."""
    rng, ends = np.random.default_rng(seed), {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            assert not observation["action_mask"].any()
            state = heistgames.load_state(env.record())
            cut_off = sorted(state.legal_ids()) if agent == f"player_{state.to_move}" else []
            assert np.flatnonzero(env.infos[agent].get("last_mask")).tolist() == cut_off
            ends[agent] = (reward, terminated, truncated)
        env.step(None if agent in ends else pick(observation["action_mask"], rng))
    return ends


def test_games():
    assert [
        (g["name"], g["min_players"], g["max_players"], g["cooperative"]) for g in heistgames.games()
    ] == [
        ("heist", 2, 6, False),
        ("timebreaker", 2, 5, False),
        ("breakthesafe", 2, 4, True),
    ]


def test_heist_opens_with_a_choice_among_four_codes():
    env = heistgames.aec_env("Heist", {"players": np.int64(4), "first": 2}, render_mode="ansi")
    env.reset(seed=1)
    assert env.agent_selection == "player_2"
    mask = env.observe("player_2")["action_mask"]
    assert [env.actions[id_] for id_ in np.flatnonzero(mask)] == [f"choose {slot}" for slot in range(4)]
    rival = env.observe("player_1")
    assert not rival["action_mask"].any()
    assert rival["observation"][:8].tolist() == [0, 1, 0, 0, 0, 0, 1, 0]  # the viewer, then the mover
    assert env.render().count("? ? ? ?") == 3


def test_a_win_a_loss_and_a_cut_off():
    won = finish_aec(heistgames.aec_env("heist", {"players": 3}), 1)
    assert sorted(won.values()) == [(0, True, False), (0, True, False), (1, True, False)]
    time_up = finish_aec(heistgames.aec_env("breakthesafe", {"players": 2, "minutes": 1}), 1)
    assert list(time_up.values()) == [(0, True, False)] * 2
    for env in (heistgames.aec_env("heist", {"maxTurns": 2}), heistgames.aec_env("heist", max_actions=5)):
        assert list(finish_aec(env, 1).values()) == [(0, False, True)] * 4


def test_a_record_opens_in_go(game, go_run, tmp_path):
    env = heistgames.aec_env(game, {"players": 2}, skip_forced=True)
    ends = finish_aec(env, 3)
    (tmp_path / "game.json").write_text(env.record())
    outcome = json.loads(go_run("./python/tests/outcome", tmp_path / "game.json"))
    assert outcome["reason"] != ""
    assert [f"player_{seat}" for seat in outcome["winners"]] == [
        agent for agent in ends if ends[agent][0] == 1
    ]


def test_vector_env_is_gymnasiums_own_vector_of_gym_envs(game):
    settings = {"seat": 1, "bots": "new", "shaping": 0.5, "max_actions": 40}
    ours = heistgames.vector_env(game, {"players": 3}, 5, workers=2, **settings)
    theirs = gymnasium.vector.SyncVectorEnv(
        [lambda: heistgames.gym_env(game, {"players": 3}, **settings)] * 5,
        autoreset_mode=gymnasium.vector.AutoresetMode.SAME_STEP,
    )
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    (features, info), (want, want_info) = ours.reset(seed=7), theirs.reset(seed=7)
    rng = np.random.default_rng(1)
    while "final_obs" not in info:  # after that, the two take their seeds differently
        assert np.array_equal(features, want)
        assert data_equivalence(info["action_mask"], want_info["action_mask"])
        actions = pick(info["action_mask"], rng)
        features, *results, info = ours.step(actions)
        want, *want_results, want_info = theirs.step(actions)
        assert np.allclose(results, want_results)
    for key in ("final_obs", "_final_obs", "_final_info"):
        assert data_equivalence(info[key], want_info[key])
    ended = int(np.argmax(info["_final_obs"]))
    assert json.loads(ours.record(ended))["state"]["game"] == game


def test_in_self_play_the_reward_is_the_actors():
    envs = heistgames.vector_env("timebreaker", {"players": 2}, 16, render_mode="ansi")
    _, info = envs.reset(seed=1)
    rng, winners = np.random.default_rng(1), set()
    for _ in range(300):
        actors = info["seat"]
        _, rewards, terminated, _, info = envs.step(pick(info["action_mask"], rng))
        assert np.array_equal(rewards, info["rewards"][np.arange(16), actors])
        assert not info["rewards"][~terminated].any()
        winners.update(actors[rewards == 1])
    assert winners == {0, 1}
    assert [text.startswith("Time Breaker") for text in envs.render()] == [True] * 16


def test_a_step_leaves_earlier_arrays_alone():
    envs = heistgames.vector_env("heist", None, 8, max_actions=2)
    envs.reset(seed=1)
    first = envs.step(np.zeros(8, int))
    copied = [np.copy(part) for part in first[:4]] + [
        {key: np.copy(value) for key, value in first[4].items()}
    ]
    assert envs.step(np.zeros(8, int))[3].all()
    assert data_equivalence(list(first), copied, exact=True)


def test_resets_without_a_seed_deal_new_games():
    for env in (heistgames.gym_env("heist"), heistgames.vector_env("heist")):
        deals = [env.reset(seed=1)[0], env.reset()[0], env.reset()[0], env.reset(seed=1)[0], env.reset()[0]]
        texts = [deal.tobytes() for deal in deals]
        assert [texts.index(text) for text in texts] == [0, 1, 2, 0, 1]


@pytest.mark.parametrize("options", [{}, {"full_features": True}, {"compact_features": True}])
def test_a_layout_names_every_feature(game, options):
    for make in (heistgames.Batch, heistgames.aec_env, heistgames.gym_env, heistgames.vector_env):
        batch = heistgames.Batch(game, **options)
        columns = np.arange(batch.features.shape[1])
        assert np.array_equal(
            np.concatenate([columns[part] for part in make(game, **options).layout.values()]), columns
        )


def test_legal_ids_are_the_masks(game):
    envs, rng = heistgames.vector_env(game, None, 8), np.random.default_rng(1)
    for _ in range(30):
        lists = [np.flatnonzero(mask).tolist() for mask in envs.action_masks()]
        width = max(map(len, lists))
        assert envs.legal_ids.tolist() == [ids + [-1] * (width - len(ids)) for ids in lists]
        envs.step(pick(envs.action_masks(), rng))


def test_spiel_states():
    game = heistgames.spiel_game("heist", {"players": 3, "tools": {"+1": 10, "+2": 10}})
    assert pyspiel.load_game(str(game)).config == game.config
    assert pyspiel.load_game("heistgames_timebreaker(players=3)").num_players() == 3
    rng, state = random.Random(1), game.new_initial_state()
    assert state.chance_outcomes() == [(i, pytest.approx(1 / 9)) for i in range(9)]  # two each of nine codes
    one, other = state.child(0), state.child(1)
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)
    while not state.is_terminal():
        if not state.is_chance_node():
            assert [state.action_to_string(a) for a in state.legal_actions()] == [
                game.actions[a] for a in state.legal_actions()
            ]
        state.apply_action(rng.choice(state.legal_actions()))
    assert sorted(state.returns()) == [-0.5, -0.5, 1]
    assert state.observation_tensor(1)[:3] == [0, 1, 0]
