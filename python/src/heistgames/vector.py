"""A batch as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces, vector
from gymnasium.vector import AutoresetMode
from numpy.typing import ArrayLike, NDArray

from . import _common
from .batch import WAIT, Batch, Config, Features, Options, check_ids, check_options, check_seed
from .errors import ConfigError, IllegalActionError

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]


class _VectorBatch(Batch):
    _copies = 6  # the observation space has bounds for every game


class VectorEnv(vector.VectorEnv[Features, ArrayLike, NDArray[Any]]):
    """See heistgames.vector_env."""

    _waits = False  # an ended game shows its end, and its next deal waits a step

    def __init__(
        self,
        game: str,
        config: Config | None = None,
        num_envs: int = 1,
        *,
        seat: int | None = None,
        bots: str | Sequence[str] | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.SAME_STEP,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        self._waits = autoreset_mode in ("NextStep", AutoresetMode.NEXT_STEP)
        if not self._waits and autoreset_mode not in ("SameStep", AutoresetMode.SAME_STEP):
            raise ConfigError(
                f"invalid config: autoreset_mode: want 'SameStep' or 'NextStep', not {autoreset_mode!r}"
            )
        self.metadata = {"autoreset_mode": AutoresetMode(autoreset_mode), "render_modes": ["ansi"]}
        self.render_mode = _common.check_render_mode(render_mode, ["ansi"])
        if bots is None and seat is not None:
            raise ConfigError("invalid config: seat: without bots, the learner has every seat")
        seats = None if bots is None else _common.seat_bots(game, config, seat or 0, bots)
        self._batch = batch = _VectorBatch(
            game, config, num_envs, bots=seats, allow_wait=self._waits, **check_options(options)
        )
        self._everywhere = np.ones(batch.size, np.bool_)
        self.num_envs = batch.size
        self.actions = batch.actions
        """The notation of each id."""
        self.single_observation_space = _common.feature_space(batch)
        self.single_action_space = spaces.Discrete(len(batch.actions))
        self.observation_space = vector.utils.batch_space(self.single_observation_space, batch.size)
        self.action_space = vector.utils.batch_space(self.single_action_space, batch.size)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Features, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise ConfigError("invalid config: reset_mask: the games of a batch are reset together")
        super().reset(seed=None if seed is None else check_seed(seed))
        self._batch.reset(_common.deal_seed(seed, self.np_random))
        return self._batch.features, self._info()

    def step(self, actions: ArrayLike) -> tuple[Features, Floats, Flags, Flags, dict[str, Any]]:
        batch = self._batch
        batch.step(self._with_waits(actions) if self._waits else actions)
        ends = len(batch.last_movers)
        if ends and self._waits:
            ended = batch.ended
            batch.features[ended], batch.masks[ended] = batch.last_features, batch.last_masks
            batch.movers[ended] = batch.last_movers
        info = self._info()
        if ends and not self._waits:
            self._add_ends(info)
        return batch.features, batch.earned, batch.terminated, batch.truncated, info

    def _with_waits(self, actions: ArrayLike) -> NDArray[np.int64]:
        ids, ended = check_ids(actions, self.num_envs), self._batch.ended
        if len(ids) != len(ended):
            return ids  # for the batch to refuse
        if (ids[~ended] == WAIT).any():
            raise IllegalActionError(f"illegal action: id {WAIT} is not from 0 to {len(self.actions) - 1}")
        return np.where(ended, WAIT, ids)

    def _info(self) -> dict[str, Any]:
        batch, everywhere = self._batch, self._everywhere.copy()
        return {
            "action_mask": batch.masks.view(np.int8),
            "_action_mask": everywhere,
            "seat": batch.movers,
            "_seat": everywhere,
            "rewards": batch.rewards,
            "_rewards": everywhere,
            "passed_over": batch.passed_over,
            "_passed_over": everywhere,
            "passed_over_scores": batch.passed_over_scores,
            "_passed_over_scores": everywhere,
        }

    def _add_ends(self, info: dict[str, Any]) -> None:
        batch, ended = self._batch, self._batch.ended
        final = np.empty(batch.size, object)
        masks, seats = np.zeros(batch.masks.shape, np.int8), np.zeros(batch.size, np.int32)
        # Few games end at once, so a loop is quicker than NumPy's indexing.
        for row, game in enumerate(ended.nonzero()[0].tolist()):
            final[game] = batch.last_features[row]
            seats[game] = seat = batch.last_movers.item(row)
            if seat >= 0:
                masks[game] = batch.last_masks[row]
        info["final_obs"], info["_final_obs"], info["_final_info"] = final, ended, ended
        info["final_info"] = {"action_mask": masks, "_action_mask": ended, "seat": seats, "_seat": ended}

    def action_masks(self) -> Flags:
        """Returns which ids are legal in each game."""
        return self._batch.masks

    @property
    def legal_ids(self) -> NDArray[np.int32]:
        """The legal ids of each game in play, in rising order, padded with -1."""
        return self._batch.legal_ids

    @property
    def layout(self) -> dict[str, slice]:
        """Where each named part lies in an observation."""
        return self._batch.layout

    def render(self) -> tuple[Any, ...]:
        """Shows each table as its seat to move sees it."""
        batch = self._batch
        return tuple(
            batch.text(game, int(seat), last=self._waits and batch.ended[game])
            for game, seat in enumerate(batch.movers)
        )

    def record(self, index: int) -> str:
        """Returns the last game that ended in one place, as the JSON record that the table replays."""
        return self._batch.record(index, last=True)

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_batch"):  # Gymnasium may close one whose config was refused
            self._batch.close()
