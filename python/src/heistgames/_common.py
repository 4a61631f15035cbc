"""What the Gymnasium and PettingZoo environments share."""

import numbers
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from . import _native
from .batch import Batch, Config, check_seed
from .errors import ConfigError, IllegalActionError

RENDER_MODES = ["ansi", "human"]


def feature_space(batch: Batch, copies: int = 1) -> spaces.Space[Any]:
    dtype = batch.features.dtype
    low, high = (np.tile(bound, copies).astype(dtype) for bound in (batch.low, batch.high))
    return spaces.Box(low, high, dtype=dtype.type)


def passed_over(batch: Batch) -> dict[str, Any]:
    """Returns the info on the deals that a batch of one passed over."""
    return {"passed_over": int(batch.passed_over[0]), "passed_over_scores": batch.passed_over_scores[0]}


def seat_bots(game: str, config: Config | None, seat: int, bots: str | Sequence[str]) -> list[str | None]:
    """Puts the learner in one seat, and one bot, or each of a list, in the others."""
    players = _native.read_config(game, config)[1]["players"]
    if not isinstance(seat, numbers.Integral) or not 0 <= seat < players:
        raise ConfigError(f"invalid config: seat: {seat!r} is not from 0 to {players - 1}")
    others = [bots] * (players - 1) if isinstance(bots, str) else bots
    if not isinstance(others, Sequence) or len(others) != players - 1 or not all(others):
        raise ConfigError(
            f"invalid config: bots: want one name, or one for each of {players - 1} other seats"
        )
    return [*others[:seat], None, *others[seat:]]


def deal_seed(seed: int | None, rng: np.random.Generator) -> int:
    """A given seed deals what Go's New deals for it. Later games take theirs from the generator."""
    return int(rng.integers(2**63)) if seed is None else check_seed(seed)


def one_id(action: Any) -> int:
    given = np.asarray(action)
    if given.dtype.kind not in "iu" or given.size != 1:
        raise IllegalActionError(f"illegal action: want an integer id, not {action!r}")
    return int(given.item())


def check_render_mode(mode: str | None, modes: Sequence[str] = RENDER_MODES) -> str | None:
    if mode is not None and mode not in modes:
        raise ConfigError(f"invalid config: render_mode: want one of {', '.join(modes)}, not {mode!r}")
    return mode


def show(text: str, mode: str | None) -> str | None:
    """Prints the text for "human", and otherwise returns it."""
    if mode == "human":
        print(text, end="\n\n")
        return None
    return text
