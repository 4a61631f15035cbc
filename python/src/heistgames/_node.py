"""Go's tree.Node, with OpenSpiel's ids for its children."""

import functools
import json
from collections.abc import Callable
from typing import Any, NamedTuple, Self

from . import _native
from ._native import go, new_handle, thread
from .state import new_state

CHANCE, END = -2, -1

Step = int | tuple[int, int]
"""The index of a child, or the seat and seed of a sample."""


class Facts(NamedTuple):
    """What a node tells without a call. Nodes share them, so they are never changed."""

    mover: int
    children: dict[int, int]  # the index of each id
    ids: list[int]  # in rising order


class Tree(NamedTuple):
    """What all the nodes under one config share."""

    game: bytes
    config: bytes
    ids: dict[str, int]
    width: int  # of a mask
    read: Callable[[bytes], Facts]


@functools.lru_cache(16)
def _tree(game: bytes, config: bytes) -> Tree:
    actions = new_state(game.decode(), json.loads(config), 0).actions()
    # Under manualDice a tree has one "roll" for all the throws. It takes the first one's id.
    verbs = {name.split()[0]: id_ for id_, name in reversed(list(enumerate(actions)))}
    ids = verbs | {name: id_ for id_, name in enumerate(actions)}

    @functools.lru_cache(4096)
    def read(brief: bytes) -> Facts:
        *lines, last = brief.decode().split("\n")
        mover = int(last)
        if mover >= 0:
            children = {ids[name]: i for i, name in enumerate(lines)}
            return Facts(mover, children, sorted(children))
        indexes = list(range(int(lines[0])))
        return Facts(mover, dict(enumerate(indexes)), indexes)

    return Tree(game, config, ids, len(actions), read)


class Node(_native.Value):
    """One history of a game. It never changes, so a copy is the node itself."""

    __slots__ = ("decisions", "facts", "trail", "tree")
    decisions: int
    facts: Facts
    trail: Any  # the parent's trail and a Step, or None at the root
    tree: Tree

    def __init__(self, game: bytes, config: bytes) -> None:
        """Makes the root."""
        self._handle = new_handle()
        self.tree, self.trail, self.decisions = _tree(game, config), None, 0
        self.facts = self.tree.read(_native.text("root", game, config, self._handle).encode())

    def child(self, index: int) -> "Node":
        node = _blank(Node)
        node._handle = into = new_handle()
        brief = go["child"](self._handle, into, index, thread.reply)
        if brief is None:
            raise thread.error()
        node.tree = tree = self.tree
        node.facts, node.trail = tree.read(brief), (self.trail, index)
        node.decisions = self.decisions + (self.facts[0] != CHANCE)
        return node

    def resample(self, seat: int, seed: int) -> "Node":
        node = _blank(Node)
        node._handle = new_handle()
        brief = _native.text("node_resample", self._handle, node._handle, seat, seed)
        node.tree, node.trail, node.decisions = self.tree, (self.trail, (seat, seed)), self.decisions
        node.facts = self.tree.read(brief.encode())
        return node

    def numbers(self, count: int) -> list[float]:
        """Returns chance's odds, or else the seats' scores."""
        if go["node_numbers"](self._handle, thread.reply) is None:
            raise thread.error()
        return list(thread.numbers[:count])

    def name(self, index: int) -> str:
        return _native.text("node_name", self._handle, index)

    def key(self, seat: int) -> str:
        return _native.text("node_key", self._handle, seat)

    def text(self, seat: int) -> str:
        return _native.text("node_text", self._handle, seat)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        path, trail = [], self.trail
        while trail:
            trail, step = trail
            path.append(step)
        return _walk, (self.tree.game, self.tree.config, tuple(reversed(path)))


_blank = object.__new__


def _walk(game: bytes, config: bytes, path: tuple[Step, ...]) -> Node:
    node = Node(game, config)
    for step in path:
        node = node.resample(*step) if isinstance(step, tuple) else node.child(step)
    return node
