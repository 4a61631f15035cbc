"""Trains MaskablePPO on two-player Heist, and draws its learning curve.

Needs: pip install sb3-contrib tqdm
"""

import argparse

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from tqdm import trange

import heistgames

CONFIG = {"players": 2}
STAGES = 20


def focus(seen: np.ndarray) -> np.ndarray:
    """Keeps the phase and the hand, and adds how far the learner's chosen code lies from the dial.

    A small network is slow to find that in the whole vector. heist.View.AppendFeatures gives the layout.
    """
    viewer, phase, dial, hand = seen[:, 0:2], seen[:, 6:12], seen[:, 12:22], seen[:, 25:50]
    mine = seen[:, 77:].reshape(len(seen), 2, -1)[viewer == 1]
    slots = mine[:, 3:].reshape(len(seen), -1, 13)
    code = (slots[:, :, 2:3] * slots[:, :, 3:]).sum(axis=1).argmax(axis=1)
    gap = np.eye(10, dtype=np.float32)[(code - dial.argmax(axis=1)) % 10]
    return np.hstack([phase, hand, gap])


def training_env() -> gymnasium.Env[np.ndarray, int]:
    env = heistgames.gym_env("heist", CONFIG, bots="random", skip_forced=True, shaping=5.0)
    space = gymnasium.spaces.Box(0, 5, (6 + 25 + 10,))
    return gymnasium.wrappers.TransformObservation(env, lambda seen: focus(seen[None])[0], space)


def win_rate(model: MaskablePPO, bots: str, games: int) -> float:
    """Plays each of some seeds once from each seat. The seeds are not those of training."""
    wins = 0.0
    for seat in (0, 1):
        envs = heistgames.vector_env("heist", CONFIG, games // 2, seat=seat, bots=bots, skip_forced=True)
        seen, _ = envs.reset(seed=1_000_000)
        playing = np.ones(envs.num_envs, bool)  # each place counts its first game only
        while playing.any():
            actions, _ = model.predict(focus(seen), action_masks=envs.action_masks())
            seen, rewards, terminated, truncated, _ = envs.step(actions)
            wins += rewards[playing].sum()
            playing &= ~(terminated | truncated)
    return wins / games


def report(when: str, model: MaskablePPO) -> None:
    for bots in ("random", "new"):
        print(f"{when}: won {win_rate(model, bots, 2000):.1%} of 2,000 games against {bots}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--save", metavar="FILE", help="where to keep the model")
    args = parser.parse_args()

    torch.set_num_threads(1)
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(training_env, n_envs=64),
        n_steps=32,
        batch_size=256,
        n_epochs=4,
        gamma=0.95,
        gae_lambda=0.8,
        learning_rate=1e-3,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        seed=1,
    )
    report("before", model)
    stages = trange(STAGES, desc="training", unit="stage")
    for _ in stages:
        model.learn(args.steps // STAGES, reset_num_timesteps=False)
        rate = win_rate(model, "random", 200)
        stages.write(f"{model.num_timesteps:>10,} steps {rate:6.1%} {'#' * round(50 * rate)}")
    report("after", model)
    if args.save:
        model.save(args.save)


if __name__ == "__main__":
    main()
