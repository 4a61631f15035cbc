"""A batch as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces, vector
from numpy.typing import ArrayLike, NDArray

from . import _common
from .batch import Batch, Config, Options, check_options, check_seed
from .errors import ConfigError

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]


class VectorEnv(vector.VectorEnv[Floats, ArrayLike, NDArray[Any]]):
    """See heistgames.vector_env."""

    def __init__(
        self,
        game: str,
        config: Config | None = None,
        num_envs: int = 1,
        *,
        seat: int | None = None,
        bots: str | Sequence[str] | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.metadata = {"autoreset_mode": vector.AutoresetMode.SAME_STEP, "render_modes": ["ansi"]}
        self.render_mode = _common.check_render_mode(render_mode, ["ansi"])
        if bots is None and seat is not None:
            raise ConfigError("invalid config: seat: without bots, the learner has every seat")
        seats = None if bots is None else _common.seat_bots(game, config, seat or 0, bots)
        self._batch = batch = Batch(game, config, num_envs, bots=seats, **check_options(options))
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
    ) -> tuple[Floats, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise ConfigError("invalid config: reset_mask: the games of a batch are reset together")
        super().reset(seed=None if seed is None else check_seed(seed))
        self._batch.reset(_common.deal_seed(seed, self.np_random))
        return self._batch.features, self._info()

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, dict[str, Any]]:
        batch = self._batch
        batch.step(actions)
        info = self._info()
        if len(batch.last_features):
            ended = batch.ended
            final = np.empty(batch.size, object)
            final[ended] = np.fromiter(batch.last_features, object, len(batch.last_features))
            info.update(final_obs=final, _final_obs=ended, final_info={}, _final_info=ended.copy())
        return batch.features, batch.earned, batch.terminated, batch.truncated, info

    def _info(self) -> dict[str, Any]:
        batch, everywhere = self._batch, self._everywhere
        return {
            "action_mask": batch.masks.view(np.int8),
            "_action_mask": everywhere.copy(),
            "seat": batch.movers,
            "_seat": everywhere.copy(),
            "rewards": batch.rewards,
            "_rewards": everywhere.copy(),
        }

    def action_masks(self) -> Flags:
        """Returns which ids are legal in each game."""
        return self._batch.masks

    def render(self) -> tuple[Any, ...]:
        """Shows each table as its seat to move sees it."""
        return tuple(self._batch.text(game, int(seat)) for game, seat in enumerate(self._batch.movers))

    def record(self, index: int) -> str:
        """Returns the last game that ended in one place, as the JSON record that the table replays."""
        return self._batch.record(index, last=True)

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_batch"):  # Gymnasium may close one whose config was refused
            self._batch.close()
