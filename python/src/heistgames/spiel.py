"""The games' trees as OpenSpiel games.

Importing this module registers them, as in pyspiel.load_game("heistgames_heist(players=3)").
"""

import json
import urllib.parse
from typing import Any, ClassVar

import numpy as np
import pyspiel

from . import _native
from ._node import CHANCE, Node
from .batch import SPECTATOR, Batch, Config, Game, games
from .errors import ConfigError, IllegalActionError

MAX_DECISIONS = 100_000  # OpenSpiel wants every game to end; here nobody wins after this many
MAX_DRAWS_A_DECISION = 128  # more than a whole deal
MAX_OPTIONS = 512  # more than the throws of the largest dice


class SpielGame(pyspiel.Game):
    """See heistgames.spiel_game. Each game has a subclass."""

    about: ClassVar[Game]

    def __init__(self, params: dict[str, Any]) -> None:
        # A game's string has no room for JSON's commas, so the config is percent-encoded.
        config = json.loads(urllib.parse.unquote(params["config"]) or "{}")
        with Batch(self.about["name"], {"players": params["players"], **config}) as batch:
            self.config, self.actions, self.width = batch.config, batch.actions, len(batch.low)
        cooperative = self.about["cooperative"]
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.actions),
            max_chance_outcomes=MAX_OPTIONS,
            num_players=batch.players,
            min_utility=0.0 if cooperative else -1.0,
            max_utility=1.0,
            utility_sum=None if cooperative else 0.0,
            max_game_length=MAX_DECISIONS,
        )
        super().__init__(_game_type(self.about), info, params)
        self._root = Node(batch.game.encode(), _native.encode(self.config))
        # Under manualDice a tree has one "roll" for all the throws. It takes the first one's id.
        verbs = {name.split()[0]: id_ for id_, name in reversed(list(enumerate(self.actions)))}
        self.ids = verbs | {name: id_ for id_, name in enumerate(self.actions)}

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self._root)

    def max_chance_nodes_in_history(self) -> int:
        return (MAX_DECISIONS + 1) * MAX_DRAWS_A_DECISION

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> "Observer":
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):
            # OpenSpiel passes the parameters alone when it wants the default type.
            params, iig_obs_type = params or iig_obs_type, pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise ConfigError(f"an observer takes no parameters, and got {params}")
        return Observer(iig_obs_type, self.width)

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (self.about["name"], self.config)


class SpielState(pyspiel.State):
    """A node of the tree. A seat's actions have the ids of Go's Actions; chance's count from 0."""

    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def is_terminal(self) -> bool:
        return not self.node.names or self.node.decisions >= MAX_DECISIONS

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if self.node.mover == CHANCE else self.node.mover

    def _children(self) -> list[int]:
        """Returns the id of each of the node's children."""
        if self.node.mover == CHANCE:
            return list(range(len(self.node.names)))
        ids = self.get_game().ids
        return [ids[name] for name in self.node.names]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._children())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(enumerate(self.node.odds))

    def _apply_action(self, action: int) -> None:
        children = [] if self.is_terminal() else self._children()
        if action not in children:
            raise IllegalActionError(f"illegal action: id {action} is not among {sorted(children)}")
        self.node = self.node.child(children.index(action))

    def _action_to_string(self, player: int, action: int) -> str:
        by_chance = player == pyspiel.PlayerId.CHANCE
        children = self._children() if by_chance == (self.node.mover == CHANCE) else []
        if action in children:
            return self.node.names[children.index(action)]
        actions: tuple[str, ...] = self.get_game().actions
        return actions[action] if not by_chance and 0 <= action < len(actions) else f"outcome {action}"

    def returns(self) -> list[float]:
        """A team shares its score. Otherwise a seat has its own less the mean of its rivals'."""
        scores = self.node.scores or [0.0] * self.num_players()
        if self.get_game().about["cooperative"]:
            return scores
        return [score - (sum(scores) - score) / (len(scores) - 1) for score in scores]

    def __str__(self) -> str:
        # Some of OpenSpiel's algorithms tell states apart by their text.
        return f"{self.node.text(SPECTATOR)}\nhistory: {self.history_str()}".strip()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (self.get_game(), self.history())


def _replay(game: SpielGame, history: list[int]) -> SpielState:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


class Observer:
    """With perfect recall, the tree's key. Without, the view as features and as text."""

    def __init__(self, kind: Any, width: int) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ConfigError("an observer sees what one seat sees, or what a spectator does")
        self._public = kind.private_info == pyspiel.PrivateInfoType.NONE
        self.tensor = None if kind.perfect_recall else np.zeros(width, np.float32)
        self.dict = {} if self.tensor is None else {"features": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.node.features(SPECTATOR if self._public else player, len(self.tensor))

    def string_from(self, state: SpielState, player: int) -> str:
        seat = SPECTATOR if self._public else player
        return state.node.key(seat) if self.tensor is None else state.node.text(seat)


def _game_type(about: Game) -> Any:
    kinds = pyspiel.GameType
    return pyspiel.GameType(
        short_name="heistgames_" + about["name"],
        long_name=about["title"],
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.IDENTICAL if about["cooperative"] else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=about["max_players"],
        min_num_players=about["min_players"],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 4, "config": ""},
    )


_CLASSES = {about["name"]: type("SpielGame", (SpielGame,), {"about": about}) for about in games()}
for _class in _CLASSES.values():
    pyspiel.register_game(_game_type(_class.about), _class)  # type: ignore[attr-defined]


def load(game: str, config: Config | None) -> SpielGame:
    """See heistgames.spiel_game."""
    name, plain = _native.read_config(game, config)
    players = plain.pop("players")
    rest = urllib.parse.quote(json.dumps(plain, separators=(",", ":")), safe="") if plain else ""
    loaded: SpielGame = _CLASSES[name]({"players": players, "config": rest})
    return loaded
