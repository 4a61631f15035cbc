"""Go's env.Batch with NumPy arrays. The three environments are built on it."""

import json
import numbers
import operator
from collections.abc import Mapping, Sequence
from typing import Any, Self, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import lend
from .errors import ConfigError, Error, IllegalActionError

Config = Mapping[str, Any]
"""The fields of a game's JSON config. Without "players", four play."""

SPECTATOR = -1


class Options(TypedDict, total=False):
    """The options that every environment takes. All are off by default."""

    skip_forced: bool
    """Play an action that is the only legal one without a step."""
    shaping: float
    """Add to the reward this weight times the change in progress, which runs from 0 to 1."""
    full_features: bool
    """In Heist, add which rivals have seen each code."""
    max_actions: int
    """Truncate a game after this many actions, of all seats; by default 100,000."""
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
    _options: bytes

    features: NDArray[np.float32]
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
    last_features: NDArray[np.float32]
    """A row for each of those games, in order: its end, as the seat that took the step sees it."""

    def __init__(
        self,
        game: str,
        config: Config | None = None,
        size: int = 1,
        *,
        seed: int = 0,
        bots: Sequence[str | None] | None = None,
        **options: Unpack[Options],
    ) -> None:
        check_options(options)
        if not isinstance(size, numbers.Integral) or size < 1:
            raise ConfigError(f"invalid config: size: want 1 or more games, not {size!r}")
        self.game, self.config = _native.read_config(game, config)
        go_names = {name.replace("_", ""): value for name, value in options.items()}
        self._options = _native.encode({**go_names, "size": size, "bots": bots, "record": True})
        about = self._open()
        self.size = about["size"]
        self.players = about["players"]
        self.actions = tuple(about["actions"])
        self.low = np.array(about["low"], np.float32)
        self.high = np.array(about["high"], np.float32)
        self.reset(seed)

    def _open(self) -> Any:
        self._handle = _native.Handle()
        about = self._handle.open("batch", self.game.encode(), _native.encode(self.config), self._options)
        size = about["size"]
        self._short_rows = (
            np.empty(size, np.int32),
            np.empty((size, about["players"]), np.float32),
            np.empty(size, np.bool_),
            np.empty(size, np.bool_),
            np.empty(size, np.float32),
            np.empty(size, np.bool_),
        )
        self._last_rows = np.empty((size, len(about["low"])), np.float32)
        self._results = _native.Results(*(rows.ctypes.data for rows in (*self._short_rows, self._last_rows)))
        # Go trusts these lengths, so they do not come from attributes that a caller could change.
        self._features_shape = (size, len(about["low"]))
        self._masks_shape = (size, len(about["actions"]))
        return about

    def reset(self, seed: int) -> None:
        """Deals every game again."""
        self._advance("reset", check_seed(seed))

    def step(self, ids: ArrayLike) -> None:
        """Plays ids[i] in game i. A bad id raises IllegalActionError, and no game moves."""
        try:
            given = np.asarray(ids)
        except ValueError:  # the rows are ragged
            given = np.asarray(ids, object)
        if given.dtype.kind not in "iu" or given.ndim != 1:
            found = f"{given.dtype} of shape {given.shape}"
            raise IllegalActionError(f"illegal action: want a row of {self.size} integer ids, not {found}")
        self._advance("step", given.astype(np.int64, copy=False).tobytes(), len(given))

    def _advance(self, name: str, *args: object) -> None:
        features = np.empty(self._features_shape, np.float32)
        masks = np.empty(self._masks_shape, np.bool_)
        _native.call(name, self._handle.number, *args, lend(features), lend(masks), self._results)
        self.features, self.masks = features, masks
        copies = map(np.ndarray.copy, self._short_rows)
        self.movers, self.rewards, self.terminated, self.truncated, self.earned, self.ended = copies
        self.last_features = self._last_rows[: self._results.last_rows].copy()

    def _episode(self, game: int, last: bool) -> tuple[object, ...]:
        if not 0 <= game < self.size:
            raise Error(f"there is no game {game} among {self.size}")
        return self._handle.number, operator.index(game), bool(last)

    def observe(self, game: int, seat: int, *, last: bool = False) -> NDArray[np.float32]:
        """Returns any seat's features in a game, or with ``last``, in the last that ended in its place."""
        row = np.empty(self._features_shape[1], np.float32)
        _native.call("episode_features", *self._episode(game, last), seat, lend(row), len(row))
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
        self._open()
        _native.call("restore", self._handle.number, checkpoint.encode())


def check_options(options: Options) -> Options:
    """Returns the options, if all are known."""
    known = Options.__annotations__
    for name in options:
        if name not in known:
            raise ConfigError(f"there is no option {name!r}; want one of {', '.join(known)}")
    return options


def check_seed(seed: Any) -> int:
    """Returns a seed as a plain int."""
    if not isinstance(seed, numbers.Integral) or not 0 <= int(seed) < 2**64:
        raise ConfigError(f"invalid config: seed: want one integer from 0 to 2**64 - 1, not {seed!r}")
    return operator.index(seed)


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
    listed: list[Game] = json.loads(_native.text("games"))
    return listed
