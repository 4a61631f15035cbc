"""Heist, Time Breaker and Break the Safe for learning agents and solvers.

A game is "heist", "timebreaker" or "breakthesafe". A config is a dict with the
fields of the game's JSON config; without "players", four play. All the rules
run in Go. State, Match and Batch need only NumPy, and each other entry point one extra.
"""

import importlib.util
from collections.abc import Sequence
from typing import TYPE_CHECKING, Unpack

from .batch import SPECTATOR, WAIT, Batch, Config, Options, games
from .errors import (
    ClosedError,
    ConfigError,
    Error,
    ForkError,
    GameOverError,
    IllegalActionError,
    NotationError,
    NotYourTurnError,
    StaleError,
    StateError,
)
from .match import Entry, Match, load_match
from .policy import Policy, merge_results, run_bot, tournament
from .state import Event, Outcome, State, Worth, load_state, new_state

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from .aec import AecEnv
    from .gym import GymEnv
    from .spiel import SpielGame
    from .vector import VectorEnv

__all__ = [
    "SPECTATOR",
    "WAIT",
    "Batch",
    "ClosedError",
    "Config",
    "ConfigError",
    "Entry",
    "Error",
    "Event",
    "ForkError",
    "GameOverError",
    "IllegalActionError",
    "Match",
    "NotYourTurnError",
    "NotationError",
    "Options",
    "Outcome",
    "Policy",
    "StaleError",
    "State",
    "StateError",
    "Worth",
    "aec_env",
    "games",
    "gym_env",
    "load_match",
    "load_state",
    "merge_results",
    "new_state",
    "run_bot",
    "spiel_game",
    "tournament",
    "vector_env",
]


def aec_env(
    game: str, config: Config | None = None, *, render_mode: str | None = None, **options: Unpack[Options]
) -> "AecEnv":
    """Returns a PettingZoo environment, whose agents are "player_0" and so on.

    An observation is a dict of "observation" and "action_mask". An illegal id raises.
    """
    _need("pettingzoo", "pettingzoo")
    from .aec import AecEnv

    return AecEnv(game, config, render_mode=render_mode, **options)


def gym_env(
    game: str,
    config: Config | None = None,
    *,
    seat: int = 0,
    bots: str | Sequence[str] = "new",
    strict: bool = False,
    render_mode: str | None = None,
    **options: Unpack[Options],
) -> "GymEnv":
    """Returns a Gymnasium environment for one seat, with one bot, or each of a list, in the others.

    The mask is info["action_mask"], and env.action_masks(). Gymnasium expects
    any id of the space to be taken, so a masked one changes nothing and
    info["illegal"] gives the rule; 1,000 in a row truncate the episode. With
    ``strict`` it raises instead, as an id outside the space always does.
    """
    _need("gymnasium", "gymnasium")
    from .gym import GymEnv

    return GymEnv(game, config, seat=seat, bots=bots, strict=strict, render_mode=render_mode, **options)


def vector_env(
    game: str,
    config: Config | None = None,
    num_envs: int = 1,
    *,
    seat: int | None = None,
    bots: str | Sequence[str] | None = None,
    autoreset_mode: "str | AutoresetMode" = "SameStep",
    render_mode: str | None = None,
    **options: Unpack[Options],
) -> "VectorEnv":
    """Returns a Gymnasium vector environment.

    It deals an ended game again in the same step. With autoreset_mode="NextStep"
    it shows the end, and the next step ignores that game's id and deals.

    Without bots the learner plays every seat: an observation is that of
    info["seat"], a reward is that of the seat that took the step, and
    info["rewards"] has every seat's. With bots it plays one seat, by default 0.
    The masks are info["action_mask"]. An illegal id raises, and no game moves.
    """
    _need("gymnasium", "gymnasium")
    from .vector import VectorEnv

    return VectorEnv(
        game,
        config,
        num_envs,
        seat=seat,
        bots=bots,
        autoreset_mode=autoreset_mode,
        render_mode=render_mode,
        **options,
    )


def spiel_game(
    game: str,
    config: Config | None = None,
    *,
    compact_features: bool = False,
    observation_as_information_state: bool = False,
) -> "SpielGame":
    """Returns an OpenSpiel game, with chance nodes and information states of perfect recall.

    An information state has no tensor, and asking for one raises. With
    ``observation_as_information_state`` the observation's stands in, which forgets the past.
    """
    _need("pyspiel", "open_spiel")
    from .spiel import load

    return load(game, config, compact_features, observation_as_information_state)


def _need(module: str, package: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise ModuleNotFoundError(
            f"this part of heistgames needs {package}: pip install {package}", name=module
        )


def _register() -> None:
    """Lets gymnasium.make find each gym_env. It names the games itself, since asking would start Go."""
    import gymnasium

    for game in ("heist", "timebreaker", "breakthesafe"):
        gymnasium.register(f"heistgames/{game}-v0", "heistgames.gym:GymEnv", kwargs={"game": game})


if importlib.util.find_spec("gymnasium"):
    _register()
