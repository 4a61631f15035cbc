"""Sends environments to the workers of a local Ray cluster, which play random games.

Needs: pip install ray
"""

import os
import site
import tempfile
from pathlib import Path

import numpy as np

import heistgames
from heistgames.vector import VectorEnv


def play(envs: VectorEnv, seed: int) -> tuple[int, int]:
    """Returns the process's id, and how many games ended in 1,000 steps."""
    rng, ended = np.random.default_rng(seed), 0
    for _ in range(1000):
        masks = envs.action_masks()
        _, _, terminated, _, _ = envs.step((rng.random(masks.shape) + masks).argmax(axis=1))
        ended += int(terminated.sum())
    return os.getpid(), ended


def keep_ray_local(home: str) -> None:
    """Keeps Ray on the loopback address, with no usage report. Call it before Ray is imported."""
    os.environ.update(RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0")
    # Without this file, Ray asks the clouds' metadata services where it is, even with reports off.
    Path(home, "ray_bootstrap_config.yaml").write_text("{}")
    os.environ.update(PYTHONUSERBASE=site.getuserbase(), HOME=home, USERPROFILE=home)


def main() -> None:
    import ray

    ray.init(address="local", num_cpus=2, include_dashboard=False, object_store_memory=100 * 2**20)
    batches = [heistgames.vector_env("heist", {"players": 4}, 64) for _ in range(4)]
    for seed, envs in enumerate(batches):
        envs.reset(seed=seed * 1_000_000)
    remote = ray.get([ray.remote(play).remote(envs, seed) for seed, envs in enumerate(batches)])
    for seed, (process, ended) in enumerate(remote):
        _, here = play(batches[seed], seed)
        print(f"batch {seed}: {ended} games ended in process {process}, and {here} in this one")
    ray.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        keep_ray_local(folder)
        main()
