"""Each ecosystem's own checks."""

import gymnasium
import numpy as np
import pettingzoo.test
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env

import heistgames

OPTIONS = [{}, {"skip_forced": True, "shaping": 1.0, "full_features": True, "max_actions": 200}]


# PettingZoo warns of every masked observation but those of its own games, which it lists by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("options", OPTIONS)
def test_pettingzoo(game, options):
    pettingzoo.test.api_test(heistgames.aec_env(game, {"players": 3}, **options), num_cycles=1000)
    pettingzoo.test.seed_test(lambda: heistgames.aec_env(game, {"players": 3}, **options))
    pettingzoo.test.render_test(lambda render_mode=None: heistgames.aec_env(game, render_mode=render_mode))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [*OPTIONS, {"seat": 2, "bots": ["random", "new", "search:5"]}])
def test_gymnasium(game, options):
    check_env(heistgames.gym_env(game, {"players": 4}, **options))


def test_gymnasium_vector_wrappers(game):
    plain = heistgames.vector_env(game, {"players": 2}, 4, bots="random", shaping=1.0, max_actions=30)
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(plain)
    envs.action_space.seed(1)
    features, info = envs.reset(seed=1)
    totals, ended = np.zeros(4), 0
    for _ in range(60):
        assert features in envs.observation_space
        features, rewards, terminated, truncated, info = envs.step(
            envs.action_space.sample(tuple(info["action_mask"]))
        )
        totals += rewards
        for index in np.flatnonzero(terminated | truncated):
            assert info["episode"]["r"][index] == pytest.approx(totals[index], abs=1e-6)
            totals[index] = 0
            ended += 1
    assert ended >= 8


@pytest.mark.parametrize(
    ("game", "config"),
    [
        ("heist", {"players": 4}),
        ("heist", {"players": 2, "rounds": 2, "maxTurns": 20, "tools": {"+1": 9, "-2": 9, "alarm": 2}}),
        ("timebreaker", {"players": 3}),
        ("breakthesafe", {"players": 2}),
        ("breakthesafe", {"players": 3, "minutes": 3, "manualDice": True}),
    ],
)
def test_openspiel(game, config):
    pyspiel.random_sim_test(heistgames.spiel_game(game, config), num_sims=3, serialize=True, verbose=False)
