"""Go's catalog.Match."""

from typing import Any, NotRequired, TypedDict

from . import _native
from ._native import SPECTATOR, ask, seed_text
from .errors import StateError
from .state import Action, Names, State, Worth, action_arguments, file_text, make_state, read_worths


class Entry(TypedDict):
    """One step of a match as one seat sees it, with the fields of Go's catalog.Entry."""

    index: int
    undo: NotRequired[bool]
    action: NotRequired[str]
    seat: int
    toMove: int
    outcome: NotRequired[str]
    events: list[dict[str, Any]]
    texts: list[str]
    view: dict[str, Any]
    legal: list[str]
    labels: list[str]


class Match:
    """A game in play. It keeps what a State does not: each seat's entries, undo and a record.

    Every action and undo adds an entry. Entry 0 is the state that it starts from.
    """

    def __init__(self, state: State) -> None:
        if not isinstance(state, State):
            raise StateError(f"invalid state: want a State, as from new_state, not {state!r}")
        self._open("new_match", on=state._handle)

    def _open(self, name: str, **arguments: object) -> None:
        self._handle = _native.Handle()
        ask(name, into=self._handle.number, **arguments)

    def _ask(self, name: str, **arguments: object) -> Any:
        return ask(name, on=self._handle.number, **arguments)

    @property
    def state(self) -> State:
        """The present state, with every secret."""
        return make_state("state_at", on=self._handle.number)

    def state_at(self, index: int) -> State:
        """Returns the state after an entry."""
        return make_state("state_at", on=self._handle.number, index=index)

    @property
    def index(self) -> int:
        """The index of the latest entry."""
        return int(self._ask("status")["index"])

    @property
    def to_move(self) -> int:
        """The seat that decides now, or -1 once the game is over."""
        return int(self._ask("status")["toMove"])

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.to_move < 0

    @property
    def names(self) -> Names:
        """The players' names, for the words of entries and for the record."""
        return tuple(self._ask("status")["names"])

    @names.setter
    def names(self, names: Names) -> None:
        self._ask("set_names", names=names)

    def entry(self, seat: int = SPECTATOR, index: int | None = None) -> Entry:
        """Returns one of a seat's entries, by default the latest."""
        entry: Entry = self._ask("entry", seat=seat, index=index)
        return entry

    def entries(self, seat: int = SPECTATOR, start: int = 0) -> list[Entry]:
        """Returns a seat's entries from an index on."""
        return [self.entry(seat, index) for index in range(start, self.index + 1)]

    def apply(self, action: Action) -> None:
        """Acts for whoever is to move, or for the clock."""
        self._ask("act", **action_arguments(action))

    def play(self, seat: int, at: int, action: Action) -> None:
        """Takes a listed action from the seat to move, in answer to the entry ``at``."""
        self._ask("play", seat=seat, index=at, **action_arguments(action))

    def undo(self) -> None:
        """Returns to the state before the last listed action."""
        self._ask("undo")

    def ask(self, bot: str = "new", seed: int | None = None) -> str:
        """Returns a bundled bot's choice for the seat to move, from that seat's entries. It plays nothing."""
        return str(self._ask("ask", bot=bot, seed=seed_text(seed)))

    def sample(self, seat: int, seed: int | None = None) -> State:
        """Draws a state from a seat's belief: one that fits all that the seat has seen."""
        return make_state("sample", on=self._handle.number, seat=seat, seed=seed_text(seed))

    def evaluate(
        self, bot: str = "new", *, deals: int = 0, seed: int | None = None, index: int | None = None
    ) -> list[Worth]:
        """Is State.evaluate from the mover's belief after an entry, by default the latest."""
        return read_worths(self._ask("evaluate", bot=bot, deals=deals, seed=seed_text(seed), index=index))

    def to_json(self) -> str:
        """Returns the record that the table replays. It holds every secret."""
        return _native.ask_bytes("record", on=self._handle.number).decode()

    def __str__(self) -> str:
        return str(self.state)

    def __reduce__(self) -> tuple[Any, ...]:
        return load_match, (self.to_json(),)


def load_match(text: str | bytes) -> Match:
    """Opens a record, or starts from a save. It raises StateError for anything else."""
    match = Match.__new__(Match)
    match._open("load_match", text=file_text(text))
    return match
