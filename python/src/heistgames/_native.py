"""Calls into the Go library. python/bridge has the other side of each."""

import ctypes
import functools
import json
import os
from collections.abc import Callable, Mapping
from ctypes import POINTER, c_char_p, c_int64, c_uint8, c_uint64, c_void_p
from pathlib import Path
from typing import Any

import numpy as np

from .errors import ClosedError, ConfigError, Error, ForkError, IllegalActionError


class Results(ctypes.Structure):
    """Where a step puts all but the features and masks."""

    _fields_ = (
        ("movers", c_void_p),
        ("rewards", c_void_p),
        ("terminated", c_void_p),
        ("truncated", c_void_p),
        ("earned", c_void_p),
        ("ended", c_void_p),
        ("last_features", c_void_p),
        ("last_rows", c_int64),
    )


_HANDLE, _NEW_HANDLE, _TEXT, _ARRAY = c_uint64, POINTER(c_uint64), POINTER(c_void_p), POINTER(c_uint8)
_SIGNATURES: dict[str, list[Any]] = {
    "free": [c_void_p],
    "release": [_HANDLE],
    "games": [_TEXT],
    "config": [c_char_p, c_char_p, _TEXT],
    "batch": [c_char_p, c_char_p, c_char_p, _NEW_HANDLE, _TEXT],
    "reset": [_HANDLE, c_uint64, _ARRAY, _ARRAY, POINTER(Results)],
    "step": [_HANDLE, c_char_p, c_int64, _ARRAY, _ARRAY, POINTER(Results)],
    "save": [_HANDLE, _TEXT],
    "restore": [_HANDLE, c_char_p],
    "episode_features": [_HANDLE, c_int64, c_int64, c_int64, _ARRAY, c_int64],
    "episode_text": [_HANDLE, c_int64, c_int64, c_int64, _TEXT],
    "episode_record": [_HANDLE, c_int64, c_int64, _TEXT],
    "root": [c_char_p, c_char_p, _NEW_HANDLE, _TEXT],
    "child": [_HANDLE, c_int64, _NEW_HANDLE, _TEXT],
    "node_key": [_HANDLE, c_int64, _TEXT],
    "node_text": [_HANDLE, c_int64, _TEXT],
    "node_features": [_HANDLE, c_int64, _ARRAY, c_int64],
}
_ERRORS = {"closed": ClosedError, "config": ConfigError, "illegal": IllegalActionError}

lend: Callable[[Any], object] = c_uint8.from_buffer
"""Makes a contiguous array an argument, several times more quickly than its .ctypes does."""

_forked = False


def _note_fork() -> None:
    global _forked
    _forked = True


@functools.cache
def _functions() -> dict[str, Any]:
    """Loads the library at its first use, so that a process may fork until then."""
    path = next(Path(__file__).parent.glob("_bridge.*"), None)
    if path is None:
        raise Error("the Go library has not been built: install the package with pip")
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_note_fork)
    library = ctypes.CDLL(str(path))
    functions = {name: library["hg_" + name] for name in _SIGNATURES}
    for name, function in functions.items():
        function.argtypes = _SIGNATURES[name]
        function.restype = c_void_p
    return functions


def call(name: str, *args: object) -> None:
    """Calls a function of the library, and raises its error."""
    if _forked:
        raise ForkError(
            "Go's runtime does not survive a fork: start processes with 'spawn', "
            "as in multiprocessing.get_context('spawn'), or fork before heistgames is first used"
        )
    failure = _functions()[name](*args)
    if failure:
        kind, _, message = _take(failure).partition(":")
        raise _ERRORS.get(kind, Error)(message)


def text(name: str, *args: object) -> str:
    """Calls a function whose last parameter receives text."""
    out = c_void_p()
    call(name, *args, out)
    return _take(out.value or 0)


def _take(address: int) -> str:
    data = ctypes.string_at(address)
    _functions()["free"](address)
    return data.decode(errors="replace")


class Handle:
    """Keeps a value of Go's alive until it is closed or collected."""

    def __init__(self) -> None:
        self.number = c_uint64()

    def open(self, name: str, *args: object) -> Any:
        """Calls a function that makes a value, and returns its description."""
        self._release = _functions()["release"]  # the module may be gone when __del__ runs
        return json.loads(text(name, *args, self.number))

    def close(self) -> None:
        if self.number.value and _forked is False:
            self._release(self.number)
            self.number.value = 0

    __del__ = close


def encode(value: object) -> bytes:
    """Returns JSON, in which NumPy's numbers and arrays are plain ones."""
    try:
        return json.dumps(value, default=_plain, allow_nan=False).encode()
    except (TypeError, ValueError, RecursionError) as cause:
        raise ConfigError(f"invalid config: {cause}") from None


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"JSON has no {type(value).__name__}")


def read_config(game: str, config: Mapping[str, Any] | None) -> tuple[str, dict[str, Any]]:
    """Checks a config, and returns the game's own name and the config's plain form."""
    if not isinstance(game, str):
        raise ConfigError(f"unknown game: want a name such as 'heist', not {game!r}")
    name = game.replace("\0", " ").encode(errors="replace")
    game, plain = json.loads(text("config", name, encode({} if config is None else config)))
    return game, plain
