"""Go's catalog.State."""

import numbers
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._native import SPECTATOR, Config, ask, go, new_handle, seed_text, thread
from .errors import IllegalActionError, StateError

Action = str | int | np.integer[Any]
"""An action's notation, or its id."""

Names = Sequence[str]
"""The players' names, by seat."""


class Outcome(NamedTuple):
    """Who won a game, and why it ended."""

    winners: list[int]
    reason: str


class Worth(NamedTuple):
    """What an action is worth to the mover, as Go's bot.Worth. Each error is a standard error."""

    action: str
    chance: float
    error: float
    loss: float
    loss_error: float


class State(_native.Value):
    """A whole game as a value that never changes. It holds every secret.

    new_state and load_state make one. A seat out of range is a spectator, and a
    seed of None is a fresh one.
    """

    __slots__ = ("_brief",)
    _brief: bytes  # a line for each legal action, and then the mover

    def __init__(self) -> None:
        raise TypeError("a State comes from new_state or load_state")

    def _ask(self, name: str, **arguments: object) -> Any:
        return ask(name, on=self._handle, **arguments)

    @property
    def game(self) -> str:
        """The game's name."""
        return str(self._ask("about")["game"])

    @property
    def config(self) -> dict[str, Any]:
        """The config, with its defaults filled in."""
        return dict(self._ask("about")["config"])

    @property
    def players(self) -> int:
        """The number of seats."""
        return int(self._ask("about")["players"])

    @property
    def to_move(self) -> int:
        """The seat that decides now, or -1 once the game is over."""
        return int(self._brief.rpartition(b"\n")[2])

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._brief == b"-1"

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, or None until the end."""
        return Outcome(**self._ask("outcome")["outcome"]) if self.over else None

    def outcome_text(self, names: Names = ()) -> str:
        """Returns a sentence on who won."""
        return str(self._ask("outcome", names=names)["text"])

    def scores(self) -> list[float]:
        """Returns each seat's score: 1 for a winner, and 0 for anyone else."""
        return [float(score) for score in self._ask("outcome")["scores"]]

    def score(self, seat: int) -> float:
        """Returns one seat's score."""
        return dict(enumerate(self.scores())).get(seat, 0.0)

    def progress(self, seat: int) -> float:
        """Measures how near a seat is to a win, from 0 to 1."""
        return float(self._ask("progress", seat=seat))

    def legal(self) -> list[str]:
        """Lists the mover's actions."""
        return self._brief.decode().split("\n")[:-1]

    def legal_ids(self) -> list[int]:
        """Returns the id of each action that legal lists."""
        return list(self._ask("legal_ids"))

    def relative_ids(self, seat: int) -> list[int]:
        """Returns the game's own id for each id that a seat has under the option relative_ids."""
        return list(self._ask("relative_ids", seat=seat))

    def labels(self, names: Names = ()) -> list[str]:
        """Returns a menu's line for each action that legal lists."""
        return list(self._ask("labels", names=names))

    def actions(self) -> list[str]:
        """Returns the notation of every id."""
        return list(self._ask("actions"))

    def next(self, action: Action) -> "State":
        """Returns the state after an action. IllegalActionError gives the rule that forbids one."""
        after = _blank(State)
        after._handle = into = new_handle()
        if type(action) is str and action.isascii():
            brief = go["next"](self._handle, into, action.encode(), len(action), thread.reply)
        elif isinstance(action, int | np.integer) and 0 <= action < 2**31:
            brief = go["next"](self._handle, into, None, int(action), thread.reply)
        else:
            brief = self._ask("next", into=into, **action_arguments(action)).encode()
        if brief is None:
            raise thread.error()
        after._brief = brief
        return after

    def apply(self, action: Action) -> tuple["State", list["Event"]]:
        """Is next, and also gives what happened."""
        after, arguments = blank_state(), action_arguments(action)
        brief, events = self._ask("apply", into=after._handle, **arguments)
        after._brief = brief.encode()
        return after, [Event(fields, self, {**arguments, "index": i}) for i, fields in enumerate(events)]

    def playout(self, limit: int = 100_000, *, seed: int | None = None) -> tuple["State", int]:
        """Plays up to ``limit`` uniformly random actions, and says how many."""
        end = blank_state()
        brief, played = self._ask("playout", into=end._handle, limit=limit, seed=seed_text(seed))
        end._brief = brief.encode()
        return end, played

    def resample(self, seat: int, seed: int | None = None) -> "State":
        """Deals again all that a seat's view omits. Match.sample also heeds the past."""
        return make_state("resample", on=self._handle, seat=seat, seed=seed_text(seed))

    def evaluate(self, bot: str = "new", *, deals: int = 0, seed: int | None = None) -> list[Worth]:
        """Returns the mover's chance of winning after each legal action, from its view alone.

        A bundled bot plays every action out on the same sampled deals: 200, unless ``deals`` is given.
        """
        return read_worths(self._ask("evaluate", bot=bot, deals=deals, seed=seed_text(seed)))

    def view(self, seat: int = SPECTATOR) -> dict[str, Any]:
        """Returns what a seat may know, as the game's JSON has it."""
        return dict(self._ask("view", seat=seat))

    def text(self, seat: int = SPECTATOR) -> str:
        """Shows the table as a seat sees it."""
        return str(self._ask("text", seat=seat))

    def features(self, seat: int, *, full: bool = False) -> NDArray[np.float32]:
        """Returns the features of a seat's view; with ``full``, those of the option full_features."""
        return np.frombuffer(self._features(seat, "full" if full else "plain"), "<f4")

    def compact_features(self, seat: int) -> NDArray[np.uint8]:
        """Returns the compact features of a seat's view."""
        return np.frombuffer(self._features(seat, "compact"), np.uint8)

    def _features(self, seat: int, kind: str) -> bytearray:
        return bytearray(_native.ask_bytes("features", on=self._handle, seat=seat, kind=kind))

    def to_json(self) -> str:
        """Returns the game's own save."""
        return _native.ask_bytes("save", on=self._handle).decode()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self._brief == other._brief and self._ask("equal", other=other._handle)

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<State of {self.game}, {'over' if self.over else f'seat {self.to_move} to move'}>"

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return load_state, (self.to_json(),)


class Event(dict[str, Any]):
    """One thing that happened, with the fields of its JSON. It holds secrets until for_seat blanks them."""

    def __init__(self, fields: dict[str, Any], before: State, cause: dict[str, Any]) -> None:
        super().__init__(fields)
        self._before, self._cause = before, cause

    def for_seat(self, seat: int) -> "Event":
        """Returns the event without what a seat may not see."""
        cause = {**self._cause, "seats": [*self._cause.get("seats", []), seat]}
        return Event(self._before._ask("event", **cause)["event"], self._before, cause)

    def text(self, names: Names = ()) -> str:
        """Returns a sentence."""
        return str(self._before._ask("event", names=names, **self._cause)["text"])

    def narrate(self, names: Names = ()) -> str:
        """Returns the event's line in a log, or "" if a log leaves it out."""
        return str(self._before._ask("event", names=names, **self._cause)["narration"])


def new_state(game: str, config: Config | None = None, seed: int | None = None) -> State:
    """Deals what Go's New deals for the seed."""
    return make_state("new_state", **_native.game_arguments(game, config), seed=seed_text(seed))


def load_state(text: str | bytes) -> State:
    """Opens a save, or the end of a record. It raises StateError for anything else."""
    return make_state("load_state", text=file_text(text))


_blank = object.__new__


def blank_state() -> State:
    """Returns a state with a handle, for a call to fill."""
    state = _blank(State)
    state._handle = new_handle()
    return state


def make_state(name: str, **arguments: object) -> State:
    state = blank_state()
    state._brief = ask(name, into=state._handle, **arguments).encode()
    return state


def read_worths(reply: list[dict[str, Any]]) -> list[Worth]:
    return [Worth(w["action"], w["chance"], w["error"], w["loss"], w["lossError"]) for w in reply]


def action_arguments(action: object) -> dict[str, object]:
    if isinstance(action, str):
        return {"action": action}
    if isinstance(action, numbers.Integral) and abs(int(action)) < 2**63:
        return {"id": int(action)}
    raise IllegalActionError(f"illegal action: want notation or an id, not {action!r}")


def file_text(text: object) -> str:
    if isinstance(text, bytes):
        return text.decode(errors="replace")
    if not isinstance(text, str):
        raise StateError(f"invalid state: want the JSON as text, not {type(text).__name__}")
    return text
