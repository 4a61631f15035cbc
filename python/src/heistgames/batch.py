"""Go's env.Batch with NumPy arrays. The three environments are built on it."""

import json
import numbers
import operator
from collections.abc import Sequence
from typing import Any, Self, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import SPECTATOR as SPECTATOR
from ._native import Config as Config
from ._native import check_seed as check_seed
from ._native import lend
from .errors import ConfigError, Error, IllegalActionError, StateError
from .state import State, blank_state

WAIT = -1
"""The id that leaves a game as it is for one step, in a batch with allow_wait."""

Features = NDArray[Any]
"""Rows of float32, or with compact_features, of uint8."""


class Options(TypedDict, total=False):
    """The options that every environment takes. All are off by default."""

    skip_forced: bool
    """Play an action that is the only legal one without a step."""
    shaping: float
    """Add to the reward this weight times the change in progress, which runs from 0 to 1."""
    full_features: bool
    """In Heist, add which rivals have seen each code."""
    compact_features: bool
    """Give short rows of uint8, seen from the viewer's seat."""
    relative_ids: bool
    """Count the seat in an action from the mover's, as compact features do."""
    max_actions: int
    """Truncate a game at the learner's next decision after this many actions; by default 100,000."""
    max_bytes: int
    """Refuse a batch that holds more between steps; by default 2 GiB."""
    workers: int
    """How many threads share a step. The result is the same for any number."""


class Batch:
    """Games that are stepped together, and dealt again as they end.

    Game i starts from seed + i. ``bots`` has a name for each seat, or None for a
    seat of the learner's. Each step replaces the arrays with new ones.
    """

    game: str
    config: dict[str, Any]
    size: int
    players: int
    actions: tuple[str, ...]
    """The notation of each id."""
    low: NDArray[np.float32]
    """The least value of each feature."""
    high: NDArray[np.float32]
    """The greatest value of each feature."""
    layout: dict[str, slice]
    """Where each named part lies in a row of features."""
    _options: bytes
    _copies = 3  # of the features and masks, for max_bytes: a step's, the next's, and the ended games'

    features: Features
    """What the seat to move sees, for each game."""
    masks: NDArray[np.bool_]
    """Which ids are legal, for each game."""
    movers: NDArray[np.int32]
    """The seat to move, for each game."""
    rewards: NDArray[np.float32]
    """What the latest step gave, for each game and seat."""
    earned: NDArray[np.float32]
    """What it gave the seat that took it, for each game."""
    terminated: NDArray[np.bool_]
    """Which games the rules ended in the latest step."""
    truncated: NDArray[np.bool_]
    """Which games max_actions or the config's maxTurns cut short in the latest step."""
    ended: NDArray[np.bool_]
    """Which games did either."""
    last_features: Features
    """A row for each of those games, in order: its end, as the seat that took the step sees it."""
    last_movers: NDArray[np.int32]
    """For the same games, the seat that was to move, or -1 if the game was over."""
    last_masks: NDArray[np.bool_]
    """For the same games, which ids were legal for that seat."""
    passed_over: NDArray[np.int32]
    """How many games ended in each place, in the latest step or reset, before the learner had a step."""
    passed_over_scores: NDArray[np.float32]
    """The total score in those games, for each place and seat."""

    def __init__(
        self,
        game: str,
        config: Config | None = None,
        size: int = 1,
        *,
        seed: int = 0,
        bots: Sequence[str | None] | None = None,
        allow_wait: bool = False,
        **options: Unpack[Options],
    ) -> None:
        check_options(options)
        if not isinstance(size, numbers.Integral) or size < 1:
            raise ConfigError(f"invalid config: size: want 1 or more games, not {size!r}")
        self.game, self.config = _native.read_config(game, config)
        go_names = {name.replace("_", ""): value for name, value in options.items()}
        settings = {**go_names, "size": size, "bots": bots, "allowWait": allow_wait, "record": True}
        self._options = _native.encode(settings)
        self._open(self._options)
        self.reset(seed)

    def _open(self, options: bytes) -> None:
        self._handle = _native.Handle()
        config = _native.encode(self.config)
        about = json.loads(
            _native.text("batch", self.game.encode(), config, options, self._copies, self._handle.number)
        )
        self.size = size = about["size"]
        self.players = players = about["players"]
        self.actions = tuple(about["actions"])
        self.low = np.array(about["low"], np.float32)
        self.high = np.array(about["high"], np.float32)
        self.layout = {p["name"]: slice(p["start"], p["start"] + p["size"]) for p in about["layout"]}
        self._short_rows = (
            np.empty(size, np.int32),
            np.empty((size, players), np.float32),
            np.empty(size, np.bool_),
            np.empty(size, np.bool_),
            np.empty(size, np.float32),
            np.empty(size, np.bool_),
            np.empty(size, np.int32),
            np.empty((size, players), np.float32),
        )
        self._results = _native.Results(*(rows.ctypes.data for rows in self._short_rows))
        # Go trusts these lengths, so they do not come from attributes that a caller could change.
        self._dtype = np.dtype(np.uint8 if about["compact"] else np.float32)
        self._features_shape = (size, len(about["low"]))
        self._masks_shape = (size, len(about["actions"]))

    def reset(self, seed: int) -> None:
        """Deals every game again."""
        self._advance("reset", check_seed(seed), None, 0)

    def start_from(self, states: Sequence[State], seed: int = 0) -> None:
        """Is reset with a given state for each game. The seed fixes the bots' play and the later deals."""
        states = list(states)
        if not all(isinstance(state, State) for state in states):
            raise StateError("invalid state: states: want a State for each game")
        self._advance("reset", check_seed(seed), _handles(states), len(states))

    def step(self, ids: ArrayLike) -> None:
        """Plays ids[i] in game i. A bad id raises IllegalActionError, and no game moves."""
        given = check_ids(ids, self.size)
        self._advance("step", given.tobytes(), len(given))

    def _advance(self, name: str, *args: object) -> None:
        features = np.empty(self._features_shape, self._dtype)
        masks = np.empty(self._masks_shape, np.bool_)
        changes = self._results.changes
        try:
            _native.call(name, self._handle.number, *args, lend(features), lend(masks), self._results)
            self._publish(features, masks)
        except BaseException:
            if self._results.changes != changes:  # Ctrl-C came after Go had moved on
                self._publish(features, masks)
            raise

    def _publish(self, features: Features, masks: NDArray[np.bool_]) -> None:
        self.features, self.masks = features, masks
        (
            self.movers,
            self.rewards,
            self.terminated,
            self.truncated,
            self.earned,
            self.ended,
            self.passed_over,
            self.passed_over_scores,
        ) = map(np.ndarray.copy, self._short_rows)
        ends = self._results.ends
        self.last_features = rows = np.empty((ends, self._features_shape[1]), self._dtype)
        self.last_masks = masks = np.empty((ends, self._masks_shape[1]), np.bool_)
        self.last_movers = movers = np.empty(ends, np.int32)
        if ends:
            _native.call("ends", self._handle.number, ends, lend(rows), lend(masks), lend(movers))

    @property
    def legal_ids(self) -> NDArray[np.int32]:
        """The masks as rows of ids in rising order, padded with -1 to the longest list of the moment."""
        ids = bytearray(_native.data("legal_ids", self._handle.number))
        return np.frombuffer(ids, np.int32).reshape(self._masks_shape[0], -1)

    def _episode(self, game: int, last: bool) -> tuple[object, ...]:
        if not 0 <= game < self.size:
            raise Error(f"there is no game {game} among {self.size}")
        return self._handle.number, operator.index(game), bool(last)

    def state(self, game: int, *, last: bool = False) -> State:
        """Returns a game's state, or with ``last``, the end of the last game in its place."""
        return self._states(game, last, 1)[0]

    def states(self) -> list[State]:
        """Returns every game's state."""
        return self._states(0, False, self.size)

    def _states(self, first: int, last: bool, count: int) -> list[State]:
        states = [blank_state() for _ in range(count)]
        briefs = _native.text("episode_states", *self._episode(first, last), _handles(states), count)
        for state, brief in zip(states, briefs.encode().split(b"\f"), strict=False):
            state._brief = brief
        return states

    def observe(self, game: int, seat: int, *, last: bool = False) -> Features:
        """Returns any seat's features in a game, or with ``last``, in the last that ended in its place."""
        row = np.empty(self._features_shape[1], self._dtype)
        _native.call("episode_features", *self._episode(game, last), seat, lend(row))
        return row

    def text(self, game: int, seat: int = SPECTATOR, *, last: bool = False) -> str:
        """Shows the table as a seat sees it."""
        return _native.text("episode_text", *self._episode(game, last), seat)

    def record(self, game: int, *, last: bool = False) -> str:
        """Returns a game as the JSON record that the table replays. It holds every secret."""
        return _native.text("episode_record", *self._episode(game, last))

    def close(self) -> None:
        """Frees the games now, rather than when the batch is collected."""
        self._handle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        state = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        return {**state, "_options": self._options, "checkpoint": _native.text("save", self._handle.number)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        checkpoint = vars(self).pop("checkpoint")
        self._open(_native.encode({**json.loads(self._options), "maxbytes": 2**62}))  # it was allowed once
        _native.call("restore", self._handle.number, checkpoint.encode())
        if "last_masks" not in state:  # the first format has none of these
            self.last_masks = np.zeros((len(self.last_features), len(self.actions)), np.bool_)
            self.last_movers = np.full(len(self.last_features), -1, np.int32)
            self.passed_over = np.zeros_like(self.movers)
            self.passed_over_scores = np.zeros_like(self.rewards)


def _handles(states: list[State]) -> bytes:
    return np.array([state._handle for state in states], np.int32).tobytes()


def check_ids(ids: ArrayLike, size: int) -> NDArray[np.int64]:
    """Returns the ids, if they are one row of integers."""
    try:
        given = np.asarray(ids)
    except ValueError:  # the rows are ragged
        given = np.asarray(ids, object)
    if given.dtype.kind not in "iu" or given.ndim != 1:
        found = f"{given.dtype} of shape {given.shape}"
        raise IllegalActionError(f"illegal action: want a row of {size} integer ids, not {found}")
    return given.astype(np.int64, copy=False)


def check_options(options: Options) -> Options:
    """Returns the options, if all are known."""
    known = Options.__annotations__
    for name in options:
        if name not in known:
            raise ConfigError(f"there is no option {name!r}; want one of {', '.join(known)}")
    return options


class Game(TypedDict):
    """What games() tells of a game."""

    name: str
    title: str
    min_players: int
    max_players: int
    cooperative: bool
    bots: list[str]


def games() -> list[Game]:
    """Lists the games, with their ranges of seats and their bots."""
    listed: list[Game] = _native.ask("games")
    return listed
