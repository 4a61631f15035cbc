"""Policies as players: in a tournament in this process, or as an outside bot of the heistgames command."""

import contextlib
import ctypes
import json
import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TextIO

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Config, lend
from .batch import Features, check_ids
from .errors import ConfigError, Error, IllegalActionError

Policy = Callable[[Features, NDArray[np.bool_]], ArrayLike]
"""policy(features, masks) -> ids, each with a row for every game, as in a Batch."""


def tournament(
    game: str,
    config: Config | None,
    bots: str | Sequence[str],
    *,
    policies: Mapping[str, Policy] | None = None,
    seeds: int | range = 1000,
    size: int = 256,
    max_actions: int = 100_000,
    compact_features: bool = False,
    full_features: bool = False,
    relative_ids: bool = False,
) -> dict[str, Any]:
    """Plays the arena's tournament, and returns what "heistgames arena -json" prints.

    ``bots`` has a name for each seat, or one for all: a bundled bot's, or a key of
    ``policies``. Without "players" in the config, each of several bots gets a seat.
    ``seeds`` is a range, or how many to play from 0. The result's "rates" has each
    bot's "rate", and its 95% interval from "low" to "high".

    ``size`` games are played at once, up to 1,024. A policy gets a row for each one in
    which it has a choice. The same arguments give the same batches. If its id
    follows from the row alone, any size gives the same result.
    """
    names, policies = [bots] if isinstance(bots, str) else list(bots), dict(policies or {})
    for name, policy in policies.items():
        _check_policy(policy, f"policies[{name!r}]")
    if not all(isinstance(name, str) for name in names):
        raise ConfigError("invalid config: bots: want names; a policy gets its name in policies")
    if len(names) > 1 and isinstance(config, Mapping | None):
        config = {"players": len(names), **(config or {})}
    game, config = _native.read_config(game, config)
    first, count = _check_seeds(seeds)
    options = {"bots": names, "policies": list(policies), "firstSeed": first, "seeds": count}
    options |= {"size": size, "maxActions": max_actions}
    options |= _hello(compact_features, full_features, relative_ids)
    handle = _native.Handle()
    try:
        arguments = game.encode(), _native.encode(config), _native.encode(options), handle.number
        widths = json.loads(_native.text("tournament", *arguments))
        _decide(handle, policies, size, widths, _dtype(compact_features))
        result: dict[str, Any] = json.loads(_native.text("tournament_stop", handle.number))
        return result
    except BaseException:
        with contextlib.suppress(Error):
            _native.text("tournament_stop", handle.number)
        raise
    finally:
        handle.close()


def _decide(
    handle: _native.Handle, policies: dict[str, Policy], size: int, widths: list[int], dtype: type
) -> None:
    """Answers each batch of decisions until the games are over."""
    owners, ids, rows = np.empty(size, np.int32), np.empty(size, np.int64), ctypes.c_int64()
    features, masks = np.empty((size, widths[0]), np.float32), np.empty((size, widths[1]), np.bool_)
    arrays = lend(owners), lend(features), lend(masks)
    while rows.value >= 0:
        for number, policy in enumerate(policies.values()):
            own = np.flatnonzero(owners[: rows.value] == number)
            if len(own):
                ids[own] = _ask(policy, features[own].astype(dtype, copy=False), masks[own])
        _native.call("tournament_step", handle.number, lend(ids), rows.value, *arrays, rows)


def merge_results(results: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """Adds up results of one tournament over different seeds, from tournament() or from the arena's JSON."""
    merged: dict[str, Any] = json.loads(_native.text("merge", _native.encode(list(results))))
    return merged


def run_bot(
    policy: Policy, *, compact_features: bool = False, full_features: bool = False, relative_ids: bool = False
) -> None:
    """Plays as an outside bot, as in -bot 'mine=python mine.py', until its input ends.

    The policy gets one row at a time. Whatever it prints goes to standard error.
    """
    _check_policy(policy, "policy")
    hello = {"format": 1, "skipEntries": True, **_hello(compact_features, full_features, relative_ids)}
    with _take_stdout() as out:
        print(json.dumps(hello), file=out, flush=True)
        for line in sys.stdin.buffer:
            message = json.loads(line)
            if message["kind"] == "start":
                width = len(message["actions"])
            elif message["kind"] == "act":
                masks = np.zeros((1, width), np.bool_)
                masks[0, message["ids"]] = True
                (chosen,) = _ask(policy, np.array([message["features"]], _dtype(compact_features)), masks)
                print(json.dumps({"index": message["index"], "id": int(chosen)}), file=out, flush=True)


def _take_stdout() -> TextIO:
    """Returns standard output, and sends what anyone else writes there, even from C, to standard error."""
    out = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return out


def _hello(compact_features: bool, full_features: bool, relative_ids: bool) -> dict[str, object]:
    return {
        "features": True,
        "compactFeatures": bool(compact_features),
        "fullFeatures": bool(full_features),
        "relativeIds": bool(relative_ids),
    }


def _dtype(compact_features: bool) -> type:
    return np.uint8 if compact_features else np.float32


def _ask(policy: Policy, features: Features, masks: NDArray[np.bool_]) -> NDArray[np.int64]:
    ids = check_ids(policy(features, masks), len(masks))
    if len(ids) != len(masks):
        raise IllegalActionError(f"illegal action: the policy gave {len(ids)} ids for {len(masks)} games")
    return ids


def _check_policy(policy: object, name: str) -> None:
    if not callable(policy):
        raise ConfigError(f"invalid config: {name}: want a function of features and masks, not {policy!r}")


def _check_seeds(seeds: int | range) -> tuple[int, int]:
    """Returns the first seed, and how many there are."""
    span = seeds if isinstance(seeds, range) else range(_native.check_seed(seeds))
    if span.step != 1 or not 0 <= span.start < span.stop <= 2**64:
        raise ConfigError(f"invalid config: seeds: want a count or a range such as range(100), not {seeds!r}")
    return span.start, span.stop - span.start
