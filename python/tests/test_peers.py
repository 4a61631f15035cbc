"""Each ecosystem's own checks."""

import pickle

import gymnasium
import numpy as np
import pettingzoo.test
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from pettingzoo.test.state_test import test_state_space as check_state_space

import heistgames

OPTIONS = [
    {},
    {"skip_forced": True, "shaping": 1.0, "full_features": True, "max_actions": 200},
    {"compact_features": True},
]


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


@pytest.mark.parametrize("compact", [False, True])
def test_pettingzoos_state(game, compact):
    env = heistgames.aec_env(game, {"players": 2}, compact_features=compact, max_actions=50)
    check_state_space(env)
    env.reset(seed=1)
    while not env.truncations["player_0"] and not env.terminations["player_0"]:
        env.step(env.last()[0]["action_mask"].argmax())  # PettingZoo's own test of state ignores masks
        assert env.state() in env.state_space
    assert np.array_equal(
        env.state(), np.concatenate([env.observe(a)["observation"] for a in env.possible_agents])
    )


def test_gymnasium_knows_our_ids():
    for about in heistgames.games():
        env = heistgames.gym_env(about["name"], {"players": 2})
        for made in (gymnasium.make(env.spec.id, config={"players": 2}), gymnasium.make(env.spec)):
            assert np.array_equal(made.reset(seed=1)[0], env.reset(seed=1)[0])


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("name", ["NormalizeObservation", "FlattenObservation", "NormalizeReward"])
def test_gymnasiums_wrappers_that_want_next_step_resets(game, name, compact):
    plain = heistgames.vector_env(
        game, None, 4, autoreset_mode="NextStep", max_actions=9, compact_features=compact
    )
    envs = getattr(gymnasium.wrappers.vector, name)(plain)
    (_, info), ends = envs.reset(seed=1), 0
    for _ in range(30):
        features, _, _, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        assert np.isfinite(features).all()
        ends += truncated.sum()
    assert ends == 4 * 3  # nine steps and a reset, three times


SHORT = {"heist": {"maxTurns": 8}, "timebreaker": {"maxTurns": 8}, "breakthesafe": {"minutes": 1}}


def test_openspiels_ismcts(game):
    spiel, rng = heistgames.spiel_game(game, {"players": 2, **SHORT[game]}), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(spiel, mcts.RandomRolloutEvaluator(1, rng), 2.0, 10, random_state=rng)
    state, choices = spiel.new_initial_state(), 0
    while not state.is_terminal():
        choices += not state.is_chance_node() and len(state.legal_actions()) > 1
        state.apply_action(rng.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state))
    assert choices > 0


def test_a_spiel_sample_hides_the_true_past_and_survives_a_pickle():
    state = heistgames.spiel_game("heist", {"players": 2}).new_initial_state()
    while len(state.history()) < 40 or state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    sample, other = (state.resample_from_infostate(0, lambda at=at: at) for at in (0.25, 0.5))
    assert sample.history() == []
    assert sample.information_state_string(0) == state.information_state_string(0)
    assert len({one.observation_string(1) for one in (state, sample, other)}) == 3
    assert str(sample) != str(other)
    sample.apply_action(sample.legal_actions()[0])
    for twin in (sample.clone(), pickle.loads(pickle.dumps(sample))):
        assert (str(twin), twin.information_state_string(1)) == (
            str(sample),
            sample.information_state_string(1),
        )


def test_our_shortcuts_are_openspiels_own_answers(game):
    state = heistgames.spiel_game(game, {"players": 2, **SHORT[game]}).new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[-1])
        assert state.is_chance_node() == pyspiel.State.is_chance_node(state)
        for player in ((), (0,), (1,)):
            assert state.legal_actions(*player) == pyspiel.State.legal_actions(state, *player)
            assert state.legal_actions_mask(*player) == pyspiel.State.legal_actions_mask(state, *player)


@pytest.mark.parametrize(
    "options", [{}, {"compact_features": True, "observation_as_information_state": True}]
)
def test_openspiels_playthrough(game, options):
    spiel = heistgames.spiel_game(game, {"players": 2, **SHORT[game]}, **options)
    assert pyspiel.load_game(str(spiel)) == spiel == pickle.loads(pickle.dumps(spiel))
    assert "IsTerminal() = True" in generate_playthrough.playthrough(str(spiel), None, seed=1)
    all_seeing = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS
    )
    assert observation.make_observation(spiel, all_seeing) is None


def test_a_games_string_loads(game):
    for spiel in (heistgames.spiel_game(game), pyspiel.load_game(f"heistgames_{game}")):
        assert pyspiel.load_game(str(spiel)).config == spiel.config


def test_an_information_state_has_a_tensor_only_on_request():
    with pytest.raises(heistgames.ConfigError, match="observation_as_information_state"):
        heistgames.spiel_game("heist").new_initial_state().information_state_tensor(0)
    spiel = heistgames.spiel_game("heist", compact_features=True, observation_as_information_state=True)
    env = rl_environment.Environment(spiel, observation_type=rl_environment.ObservationType.INFORMATION_STATE)
    tensor = env.reset().observations["info_state"][1]
    assert tensor == env.get_state.observation_tensor(1)
    assert any(tensor)
    assert len(tensor) == len(heistgames.new_state("heist").compact_features(1))


def test_openspiels_deep_cfr():
    deep_cfr = pytest.importorskip("open_spiel.python.pytorch.deep_cfr", reason="it needs torch and dm-tree")
    config = {"players": 2, "handSize": 2, "rowLength": 1, "maxTurns": 3}
    spiel = heistgames.spiel_game(
        "heist", config, compact_features=True, observation_as_information_state=True
    )
    solver = deep_cfr.DeepCFRSolver(
        spiel,
        (8,),
        (8,),
        num_iterations=2,
        num_traversals=5,
        batch_size_advantage=4,
        batch_size_strategy=4,
        memory_capacity=1000,
    )
    assert np.isfinite(solver.solve()[2])
