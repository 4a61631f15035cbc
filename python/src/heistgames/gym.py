"""One seat as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from . import _common
from .batch import Batch, Config, Features, Options, check_options, check_seed
from .errors import IllegalActionError

MOST_REFUSALS = 1000  # in a row, so that a policy which ignores the mask cannot loop for ever


class GymEnv(gymnasium.Env[Features, Any]):
    """See heistgames.gym_env."""

    metadata = {"render_modes": _common.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        config: Config | None = None,
        *,
        seat: int = 0,
        bots: str | Sequence[str] = "new",
        strict: bool = False,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.render_mode = _common.check_render_mode(render_mode)
        self._batch = batch = Batch(
            game, config, bots=_common.seat_bots(game, config, seat, bots), **check_options(options)
        )
        self._seat = seat
        self._strict = strict
        self._refusals = 0
        self.actions = batch.actions
        """The notation of each id."""
        self.observation_space = _common.feature_space(batch)
        self.action_space = gymnasium.spaces.Discrete(len(batch.actions))
        settings = {"seat": seat, "bots": bots, "strict": strict, "render_mode": render_mode, **options}
        self.spec = EnvSpec(
            f"heistgames/{batch.game}-v0",
            entry_point="heistgames.gym:GymEnv",
            kwargs={"game": batch.game, "config": batch.config, **settings},
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Features, dict[str, Any]]:
        super().reset(seed=None if seed is None else check_seed(seed))
        self._batch.reset(_common.deal_seed(seed, self.np_random))
        self._refusals = 0
        return self._batch.features[0], {**self._present(), **_common.passed_over(self._batch)}

    @property
    def _ended(self) -> bool:
        return bool(self._batch.ended[0])

    @property
    def layout(self) -> dict[str, slice]:
        """Where each named part lies in an observation."""
        return self._batch.layout

    def step(self, action: Any) -> tuple[Features, float, bool, bool, dict[str, Any]]:
        batch, action = self._batch, _common.one_id(action)
        if self._ended:
            raise IllegalActionError("the game is over: call reset()")
        try:
            batch.step([action])
        except IllegalActionError as refusal:
            if self._strict or not 0 <= action < len(self.actions):
                raise
            self._refusals += 1
            info = {**self._present(), "illegal": str(refusal)}
            return batch.observe(0, self._seat), 0.0, False, self._refusals >= MOST_REFUSALS, info
        terminated, truncated = bool(batch.terminated[0]), bool(batch.truncated[0])
        self._refusals = 0
        features = batch.last_features[0] if self._ended else batch.features[0]
        return features, float(batch.earned[0]), terminated, truncated, self._present()

    def _present(self) -> dict[str, Any]:
        if self.render_mode == "human":
            self.render()
        masks = self._batch.last_masks if self._ended else self._batch.masks
        return {"action_mask": masks[0].astype(np.int8)}

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which ids a step takes now, under the name that sb3-contrib looks for."""
        mask: NDArray[np.bool_] = self._batch.masks[0] & (not self._ended)
        return mask

    def render(self) -> Any:
        """Shows the table as the learner's seat sees it."""
        return _common.show(self._batch.text(0, self._seat, last=self._ended), self.render_mode)

    def record(self) -> str:
        """Returns the game since the last reset as the JSON record that the table replays."""
        return self._batch.record(0, last=self._ended)

    def close(self) -> None:
        self._batch.close()
