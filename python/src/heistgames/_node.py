"""Go's tree.Node."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from . import _native

CHANCE = -2


class Node:
    """One history of a game. It never changes, so a copy is the node itself."""

    def __init__(self, game: bytes, config: bytes, parent: "Node | None" = None, index: int = 0) -> None:
        """Makes the root, or a child of the parent."""
        self._game, self._config = game, config
        self._handle = _native.Handle()
        self.path: tuple[int, ...] = ()
        self.decisions: int = 0
        if parent is None:
            facts = self._handle.open("root", game, config)
        else:
            facts = self._handle.open("child", parent._handle.number, index)
            self.path = (*parent.path, index)
            self.decisions = parent.decisions + (parent.mover != CHANCE)
        self.mover: int = facts["mover"]
        self.names: list[str] = facts["names"]
        self.odds: list[float] = facts["odds"]
        self.scores: list[float] = facts["scores"]

    def child(self, index: int) -> "Node":
        return Node(self._game, self._config, self, index)

    def key(self, seat: int) -> str:
        return _native.text("node_key", self._handle.number, seat)

    def text(self, seat: int) -> str:
        return _native.text("node_text", self._handle.number, seat)

    def features(self, seat: int, width: int) -> NDArray[np.float32]:
        row = np.empty(width, np.float32)
        _native.call("node_features", self._handle.number, seat, _native.lend(row), width)
        return row

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _walk, (self._game, self._config, self.path)


def _walk(game: bytes, config: bytes, path: tuple[int, ...]) -> Node:
    node = Node(game, config)
    for index in path:
        node = node.child(index)
    return node
