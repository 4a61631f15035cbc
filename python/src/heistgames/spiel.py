"""The games' trees as OpenSpiel games.

Importing this module registers them, as in pyspiel.load_game("heistgames_heist(players=3)").
"""

import ctypes
import json
import urllib.parse
from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
import pyspiel

from . import _native
from ._native import go, thread
from ._node import CHANCE, END, Node
from .batch import SPECTATOR, Batch, Config, Game, games
from .errors import ConfigError, IllegalActionError

MAX_DECISIONS = 100_000  # OpenSpiel wants every game to end; here nobody wins after this many
MAX_DRAWS_A_DECISION = 128  # more than a whole deal
MAX_OPTIONS = 512  # more than the throws of the largest dice

# OpenSpiel 1.6 cannot read an empty value in a game's string, so no config is written "none".
PARAMETERS: dict[str, Any] = {
    "players": 4,
    "config": "none",
    "compact_features": False,
    "observation_as_information_state": False,
}
_PLAYER_IDS = {CHANCE: int(pyspiel.PlayerId.CHANCE), END: int(pyspiel.PlayerId.TERMINAL)}


class SpielGame(pyspiel.Game):
    """See heistgames.spiel_game. Each game has a subclass."""

    about: ClassVar[Game]

    def __init__(self, params: dict[str, Any]) -> None:
        params = PARAMETERS | {name: value for name, value in params.items() if value != ""}
        self.compact, self.stands_in = params["compact_features"], params["observation_as_information_state"]
        # A game's string has no room for JSON's commas, so the config is percent-encoded.
        config = {} if params["config"] == "none" else json.loads(urllib.parse.unquote(params["config"]))
        config = {"players": params["players"], **config}
        with Batch(self.about["name"], config, compact_features=self.compact) as batch:
            self.config, self.actions, self.width = batch.config, batch.actions, len(batch.low)
        self.layout = batch.layout
        """Where each named part lies in an observation's tensor."""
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
        chosen = {
            name: value for name, value in params.items() if value != PARAMETERS[name] or name == "players"
        }
        super().__init__(_game_type(self.about, self.stands_in), info, chosen)
        self._root = Node(batch.game.encode(), _native.encode(self.config))
        self.ids = dict(self._root.tree.ids)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self._root)

    def max_chance_nodes_in_history(self) -> int:
        return (MAX_DECISIONS + 1) * MAX_DRAWS_A_DECISION

    def make_py_observer(
        self, iig_obs_type: Any = None, params: dict[str, Any] | None = None
    ) -> "Observer | SecretsObserver | None":
        """Returns None for a kind that we lack, such as one that sees every seat's secrets."""
        if not isinstance(iig_obs_type, pyspiel.IIGObservationType):
            # OpenSpiel passes the parameters alone when it wants the default type.
            params, iig_obs_type = params or iig_obs_type, pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise ConfigError(f"an observer takes no parameters, and got {params}")
        whose = iig_obs_type.private_info
        if iig_obs_type.public_info:
            return None if whose == pyspiel.PrivateInfoType.ALL_PLAYERS else Observer(iig_obs_type, self)
        if whose == pyspiel.PrivateInfoType.SINGLE_PLAYER and not iig_obs_type.perfect_recall:
            return SecretsObserver()
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (self.about["name"], self.config, self.compact, self.stands_in)


class SpielState(pyspiel.State):
    """A node of the tree. A seat's actions have the ids of Go's Actions; chance's count from 0."""

    sampled: Node | None = None  # where the history starts, if not at the root

    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def current_player(self) -> int:
        node = self.node
        mover = node.facts[0] if node.decisions < MAX_DECISIONS else END
        return mover if mover >= 0 else _PLAYER_IDS[mover]

    def is_terminal(self) -> bool:
        return self.node.facts[0] == END or self.node.decisions >= MAX_DECISIONS

    # OpenSpiel has the next three itself, but asks Python several questions for each.

    def is_chance_node(self) -> bool:
        return self.node.facts[0] == CHANCE and self.node.decisions < MAX_DECISIONS

    def legal_actions(self, player: int | None = None) -> list[int]:
        if player is None and self.node.decisions < MAX_DECISIONS:
            return self.node.facts.ids.copy()
        return list(super().legal_actions(self.current_player() if player is None else player))

    def legal_actions_mask(self, player: int | None = None) -> list[int]:
        node = self.node
        if node.facts[0] < 0 or player not in (None, node.facts[0]) or node.decisions >= MAX_DECISIONS:
            return list(super().legal_actions_mask(self.current_player() if player is None else player))
        mask = [0] * node.tree.width
        for id_ in node.facts.ids:
            mask[id_] = 1
        return mask

    def _legal_actions(self, player: int) -> list[int]:
        return self.node.facts.ids.copy()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        node = self.node
        return list(enumerate(node.numbers(len(node.facts.ids)))) if self.is_chance_node() else []

    def _apply_action(self, action: int) -> None:
        node = self.node
        index = node.facts.children.get(action)
        if index is None or node.decisions >= MAX_DECISIONS:
            raise IllegalActionError(f"illegal action: id {action} is not among {self.legal_actions()}")
        self.node = node.child(index)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            actions: tuple[str, ...] = self.get_game().actions
            if self.node.facts.mover >= 0 and action in self.node.facts.children:
                return self.node.name(self.node.facts.children[action])
            if 0 <= action < len(actions):
                return actions[action]
        elif self.is_chance_node() and action in self.node.facts.children:
            return self.node.name(action)
        return f"outcome {action}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """Draws a state from the player's belief. No one past led there, so its history starts empty."""
        return _replay(self.get_game(), [], self.node.resample(player, int(sampler() * 2**53)))

    def returns(self) -> list[float]:
        """A team shares its score. Otherwise a seat has its own less the mean of its rivals'."""
        players = self.num_players()
        scores = self.node.numbers(players) if self.node.facts.mover == END else [0.0] * players
        if self.get_game().about["cooperative"]:
            return scores
        return [score - (sum(scores) - score) / (len(scores) - 1) for score in scores]

    def __str__(self) -> str:
        # Some of OpenSpiel's algorithms tell states apart by their text.
        keys = map(self.sampled.key, range(self.num_players())) if self.sampled else ()
        return f"{self.node.text(SPECTATOR)}\nhistory: {' '.join([*keys, self.history_str()])}".strip()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (self.get_game(), self.history(), self.sampled)


def _replay(game: SpielGame, history: list[int], sampled: Node | None = None) -> SpielState:
    state = game.new_initial_state()
    if sampled:
        state.node = state.sampled = sampled
    for action in history:
        state.apply_action(action)
    return state


class Observer:
    """With perfect recall, the tree's key. Without, the view as features and as text."""

    def __init__(self, kind: Any, game: SpielGame) -> None:
        self._public, self._recalls = kind.private_info == pyspiel.PrivateInfoType.NONE, kind.perfect_recall
        self.tensor = np.zeros(game.width, np.float32) if game.stands_in or not self._recalls else None
        self.dict = {} if self.tensor is None else {"features": self.tensor}
        self._row: Any = np.zeros(game.width, np.uint8) if game.compact else self.tensor
        if self._row is not None:
            self._target = (ctypes.c_void_p(self._row.ctypes.data), game.width, game.compact)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is None:
            raise ConfigError(
                "an information state has no tensor; with the option observation_as_information_state, "
                "the observation's stands in"
            )
        seat = SPECTATOR if self._public else int(player)
        if go["node_features"](state.node._handle, seat, *self._target, thread.reply) is None:
            raise thread.error()
        if self._row is not self.tensor:
            self.tensor[:] = self._row

    def string_from(self, state: SpielState, player: int) -> str:
        seat = SPECTATOR if self._public else player
        return state.node.key(seat) if self._recalls else state.node.text(seat)


class SecretsObserver:
    """The lines of a seat's view that a spectator's lacks.

    generate_playthrough asks every game that has a public observer for this one too.
    """

    tensor = None

    def __init__(self) -> None:
        self.dict: dict[str, Any] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        raise ConfigError("a seat's secrets have a string, and no tensor")

    def string_from(self, state: SpielState, player: int) -> str:
        public = state.node.text(SPECTATOR).splitlines()
        return "\n".join(line for line in state.node.text(player).splitlines() if line not in public)


def _game_type(about: Game, stands_in: bool = False) -> Any:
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
        provides_information_state_tensor=stands_in,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=PARAMETERS,
    )


_CLASSES = {about["name"]: type("SpielGame", (SpielGame,), {"about": about}) for about in games()}
for _class in _CLASSES.values():
    pyspiel.register_game(_game_type(_class.about), _class)  # type: ignore[attr-defined]


def load(game: str, config: Config | None, compact: bool = False, stands_in: bool = False) -> SpielGame:
    """See heistgames.spiel_game."""
    name, plain = _native.read_config(game, config)
    players = plain.pop("players")
    rest = urllib.parse.quote(json.dumps(plain, separators=(",", ":")), safe="") if plain else ""
    loaded: SpielGame = _CLASSES[name](
        dict(zip(PARAMETERS, (players, rest, bool(compact), bool(stands_in)), strict=True))
    )
    return loaded
