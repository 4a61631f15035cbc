"""Spreads a tournament over the workers of a local Ray cluster by its seeds, and merges the results.

Needs: pip install ray
"""

import os
import site
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import heistgames


def policy(features: NDArray[Any], masks: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Stands in for a model: it takes the first legal id."""
    ids: NDArray[np.intp] = masks.argmax(axis=1)
    return ids


def play(seeds: range) -> dict[str, Any]:
    return heistgames.tournament(
        "heist", {"players": 2}, ["mine", "random"], policies={"mine": policy}, seeds=seeds
    )


def keep_ray_local(home: str) -> None:
    """Keeps Ray on the loopback address, with no usage report. Call it before Ray is imported."""
    os.environ.update(RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0", RAY_USAGE_STATS_ENABLED="0")
    # Without this file, Ray asks the clouds' metadata services where it is, even with reports off.
    Path(home, "ray_bootstrap_config.yaml").write_text("{}")
    os.environ.update(PYTHONUSERBASE=site.getuserbase(), HOME=home, USERPROFILE=home)


def main() -> None:
    import ray

    ray.init(address="local", num_cpus=2, include_dashboard=False, object_store_memory=100 * 2**20)
    parts = [ray.remote(play).remote(range(first, first + 250)) for first in range(0, 1000, 250)]
    result = heistgames.merge_results(ray.get(parts))
    for row in result["rates"]:
        print("{bot} won {rate:.1%} of the games ({low:.1%} to {high:.1%})".format(**row))
    print("One process alone gives the same:", result == play(range(1000)))
    ray.shutdown()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        keep_ray_local(folder)
        main()
