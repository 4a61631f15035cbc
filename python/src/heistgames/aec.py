"""Every seat as an agent of a PettingZoo environment."""

import functools
from collections.abc import Callable
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _common
from .batch import Batch, Config, Features, Options, check_options, check_seed
from .errors import IllegalActionError


class AecEnv(AECEnv):
    """See heistgames.aec_env."""

    def __init__(
        self,
        game: str,
        config: Config | None = None,
        *,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__()
        self.render_mode = _common.check_render_mode(render_mode)
        self._batch = batch = Batch(game, config, **check_options(options))
        self._rng = np.random.default_rng()
        self.metadata = {
            "name": f"{batch.game}_v0",
            "render_modes": _common.RENDER_MODES,
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.actions = batch.actions
        """The notation of each id."""
        self.possible_agents = [f"player_{seat}" for seat in range(batch.players)]
        self.action_spaces = {agent: spaces.Discrete(len(batch.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_common.feature_space(batch),
                action_mask=spaces.Box(0, 1, (len(batch.actions),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._begin()

    @property
    def layout(self) -> dict[str, slice]:
        """Where each named part lies in an observation."""
        return self._batch.layout

    @functools.cached_property
    def state_space(self) -> spaces.Space[Any]:
        return _common.feature_space(self._batch, self._batch.players)

    def state(self) -> Features:
        """Returns every seat's features in turn, for a critic that may know what any seat does."""
        batch = self._batch
        return np.concatenate([batch.observe(0, seat, last=self._ended) for seat in range(batch.players)])

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(check_seed(seed))
        self._change(lambda: self._batch.reset(_common.deal_seed(seed, self._rng)), self._begin)

    def _change(self, act: Callable[[], None], follow: Callable[[], None]) -> None:
        """Changes the batch, and has the agents follow it even after Ctrl-C."""
        before = self._batch.masks
        try:
            act()
            follow()
        except BaseException:
            if self._batch.masks is not before:
                follow()
            raise
        if self.render_mode == "human":
            self.render()

    def _begin(self) -> None:
        self._ended = False
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._batch.movers[0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        info = _common.passed_over(self._batch) if self._batch.passed_over[0] else {}
        self.infos = {agent: dict(info) for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self.possible_agents.index(agent)
        to_move = agent == self.agent_selection and not self._ended
        return {
            "observation": self._batch.observe(0, seat, last=self._ended),
            "action_mask": (self._batch.masks[0] & to_move).view(np.int8),
        }

    def step(self, action: Any) -> None:
        if self._ended:
            if action is not None or not self.agents:
                raise IllegalActionError(
                    "the game is over: each agent steps once with None, then call reset()"
                )
            self._was_dead_step(action)
            return
        unclaimed = {**self._cumulative_rewards, self.agent_selection: 0.0}
        self._change(lambda: self._batch.step([_common.one_id(action)]), lambda: self._follow(unclaimed))

    def _follow(self, unclaimed: dict[str, float]) -> None:
        batch = self._batch
        self._cumulative_rewards = dict(unclaimed)
        self.rewards = dict(zip(self.agents, batch.rewards[0].tolist(), strict=True))
        self._accumulate_rewards()
        self._ended = bool(batch.ended[0])
        if self._ended:
            self.terminations = dict.fromkeys(self.agents, bool(batch.terminated[0]))
            self.truncations = dict.fromkeys(self.agents, bool(batch.truncated[0]))
            if batch.last_movers[0] >= 0:
                self.infos[self.agents[batch.last_movers[0]]] = {
                    "last_mask": batch.last_masks[0].view(np.int8)
                }
        else:
            self.agent_selection = self.agents[batch.movers[0]]

    def render(self) -> str | None:
        """Shows the table as the selected agent sees it."""
        seat = self.possible_agents.index(self.agent_selection)
        return _common.show(self._batch.text(0, seat, last=self._ended), self.render_mode)

    def record(self) -> str:
        """Returns the game since the last reset as the JSON record that the table replays."""
        return self._batch.record(0, last=self._ended)

    def close(self) -> None:
        self._batch.close()
