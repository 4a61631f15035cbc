"""Calls into the Go library. python/bridge has the other side of each."""

import ctypes
import functools
import itertools
import json
import numbers
import operator
import os
import secrets
import threading
from collections.abc import Callable, Mapping
from ctypes import POINTER, c_char_p, c_int, c_int64, c_uint8, c_uint64, c_void_p
from pathlib import Path
from typing import Any

import numpy as np

from . import errors
from .errors import ConfigError, Error, ForkError

Config = Mapping[str, Any]
"""The fields of a game's JSON config. Without "players", four play."""

SPECTATOR = -1


class Results(ctypes.Structure):
    """Where a step puts all but the features and masks."""

    _fields_ = (
        ("movers", c_void_p),
        ("rewards", c_void_p),
        ("terminated", c_void_p),
        ("truncated", c_void_p),
        ("earned", c_void_p),
        ("ended", c_void_p),
        ("passed_over", c_void_p),
        ("passed_over_scores", c_void_p),
        ("ends", c_int64),
        ("changes", c_int64),
    )


_HANDLE, _LENGTH, _TEXT, _ARRAY = c_int, POINTER(c_int64), POINTER(c_void_p), POINTER(c_uint8)
_SIGNATURES: dict[str, list[Any]] = {
    "free": [c_void_p],
    "release": [_HANDLE],
    "call": [c_char_p, c_char_p, _LENGTH, _TEXT],
    "batch": [c_char_p, c_char_p, c_char_p, c_int, _HANDLE, _TEXT],
    "reset": [_HANDLE, c_uint64, c_char_p, c_int64, _ARRAY, _ARRAY, POINTER(Results)],
    "step": [_HANDLE, c_char_p, c_int64, _ARRAY, _ARRAY, POINTER(Results)],
    "ends": [_HANDLE, c_int64, _ARRAY, _ARRAY, _ARRAY],
    "legal_ids": [_HANDLE, _LENGTH, _TEXT],
    "save": [_HANDLE, _TEXT],
    "restore": [_HANDLE, c_char_p],
    "episode_states": [_HANDLE, c_int64, c_int64, c_char_p, c_int64, _TEXT],
    "episode_features": [_HANDLE, c_int64, c_int64, c_int64, _ARRAY],
    "episode_text": [_HANDLE, c_int64, c_int64, c_int64, _TEXT],
    "episode_record": [_HANDLE, c_int64, c_int64, _TEXT],
    "tournament": [c_char_p, c_char_p, c_char_p, _HANDLE, _TEXT],
    "tournament_step": [_HANDLE, _ARRAY, c_int64, _ARRAY, _ARRAY, _ARRAY, _LENGTH],
    "tournament_stop": [_HANDLE, _TEXT],
    "merge": [c_char_p, _TEXT],
    "root": [c_char_p, c_char_p, _HANDLE, _TEXT],
    "node_resample": [_HANDLE, _HANDLE, c_int64, c_uint64, _TEXT],
    "node_name": [_HANDLE, c_int64, _TEXT],
    "node_key": [_HANDLE, c_int64, _TEXT],
    "node_text": [_HANDLE, c_int64, _TEXT],
}
_ERRORS = {
    "closed": errors.ClosedError,
    "config": errors.ConfigError,
    "illegal": errors.IllegalActionError,
    "over": errors.GameOverError,
    "stale": errors.StaleError,
    "state": errors.StateError,
    "syntax": errors.NotationError,
    "turn": errors.NotYourTurnError,
}
_REPLY_SIZE = 1 << 18
_MOST_SPARES = 4096

lend: Callable[[Any], object] = c_uint8.from_buffer
"""Makes a contiguous array an argument, several times more quickly than its .ctypes does."""


@functools.cache
def _path() -> str:
    path = next(Path(__file__).parent.glob("_bridge.*"), None)
    if path is None:
        raise Error("the Go library has not been built: install the package with pip")
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=go.forsake)
    return str(path)


def _load(name: str) -> Any:
    if name in _SIGNATURES:
        function = ctypes.CDLL(_path())["hg_" + name]
        function.argtypes, function.restype = _SIGNATURES[name], c_void_p
    else:  # a quick one costs less than checking its arguments, or letting other threads run
        function = ctypes.PyDLL(_path())["hg_" + name]
        function.restype = c_char_p
    return function


class _Library(dict[str, Any]):
    """Go's functions by name.

    It is empty until its first use, so a process may fork until then. It is empty again after a fork.
    """

    forked = False

    def __missing__(self, name: str) -> Any:
        if self.forked:
            raise ForkError(
                "Go's runtime does not survive a fork: start processes with 'spawn', "
                "as in multiprocessing.get_context('spawn'), or fork before heistgames is first used"
            )
        if not self:  # now, since a value may be dropped as the interpreter exits
            self["release"] = _load("release")
        return self.setdefault(name, _load(name))

    def forsake(self) -> None:
        self.forked = True
        self.clear()


go = _Library()


class _Thread(threading.local):
    """Where the quick functions answer. They give None for an error."""

    def __init__(self) -> None:
        self._buffer = ctypes.create_string_buffer(_REPLY_SIZE)
        self.reply = ctypes.byref(self._buffer)
        self.numbers = memoryview(self._buffer).cast("B").cast("d")

    def error(self) -> Error:
        return _error(self._buffer.value)


thread = _Thread()


def _error(failure: bytes) -> Error:
    kind, _, message = failure.decode(errors="replace").partition(":")
    return _ERRORS.get(kind, Error)(message)


def call(name: str, *args: object) -> None:
    """Calls a function of the library, and raises its error."""
    failure = go[name](*args)
    if failure:
        raise _error(_take(failure))


def text(name: str, *args: object) -> str:
    """Calls a function whose last parameter receives text."""
    out = c_void_p()
    call(name, *args, out)
    return _take(out.value or 0).decode(errors="replace")


def data(name: str, *args: object) -> bytes:
    """Calls a function whose last two parameters receive a length and bytes."""
    length, out = c_int64(), c_void_p()
    call(name, *args, length, out)
    return _take(out.value or 0, length.value)


def _take(address: int, length: int = -1) -> bytes:
    taken = ctypes.string_at(address, length)
    go["free"](address)
    return taken


def ask_bytes(name: str, **arguments: object) -> bytes:
    """Makes one of internal/bridge's calls."""
    return data("call", name.encode(), encode(arguments))


def ask(name: str, **arguments: object) -> Any:
    """Makes such a call, and reads its JSON."""
    return json.loads(ask_bytes(name, **arguments).decode())


_handles = itertools.count(1)
spares: list[int] = []
"""The handles of dropped values. Each is given to a new value, which saves the call that would release it."""


def new_handle() -> int:
    try:
        return spares.pop()
    except IndexError:
        return next(_handles)


class Value:
    """Keeps a small value of Go's alive until it is collected."""

    __slots__ = ("_handle",)
    _handle: int

    # The defaults are for the interpreter's exit, when the module may be gone.
    def __del__(self, spares: list[int] = spares, go: _Library = go, most: int = _MOST_SPARES) -> None:
        try:
            handle = self._handle
        except AttributeError:  # it was interrupted as it was made
            return
        if len(spares) > most and go:
            go["release"](handle)
        spares.append(handle)


class Handle:
    """Keeps a large value alive until it is closed or collected. Its number is never used again."""

    def __init__(self) -> None:
        self.number = next(_handles)

    def close(self, go: _Library = go) -> None:
        if go:
            go["release"](self.number)

    __del__ = close


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"JSON has no {type(value).__name__}")


_encoder = json.JSONEncoder(default=_plain, allow_nan=False)


def encode(value: object) -> bytes:
    """Returns JSON, in which NumPy's numbers and arrays are plain ones."""
    try:
        return _encoder.encode(value).encode()
    except (TypeError, ValueError, RecursionError) as cause:
        raise ConfigError(f"invalid config: {cause}") from None


def check_seed(seed: Any) -> int:
    """Returns a seed as a plain int."""
    if not isinstance(seed, int | numbers.Integral) or not 0 <= int(seed) < 2**64:
        raise ConfigError(f"invalid config: seed: want one integer from 0 to 2**64 - 1, not {seed!r}")
    return operator.index(seed)


def seed_text(seed: int | None) -> str:
    """Returns a seed as a call takes it. None is a fresh one."""
    return str(secrets.randbits(64) if seed is None else check_seed(seed))


def game_arguments(game: str, config: Config | None) -> dict[str, object]:
    if not isinstance(game, str):
        raise ConfigError(f"unknown game: want a name such as 'heist', not {game!r}")
    return {"game": game.replace("\0", " "), "config": {} if config is None else config}


def read_config(game: str, config: Config | None) -> tuple[str, dict[str, Any]]:
    """Checks a config, and returns the game's own name and the config's plain form."""
    game, plain = ask("config", **game_arguments(game, config))
    return game, plain
