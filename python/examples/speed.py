"""Times vector_env beside Go's own batch, and beside two of OpenSpiel's card games.

Run it in a clone, with Go. OpenSpiel's games are other games, so that
comparison is of what a Python learner pays for a step, not of the rules.
"""

import random
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

import heistgames

SIZE, STEPS, RUN, ROUNDS = 256, 2000, 2, 5  # the first three are those of Go's BenchmarkStep


def go_step(benchmark: Path, game: str) -> float:
    """Returns the nanoseconds of one game's step, as do the next two."""
    flags = ["-test.run=^$", f"-test.bench=Step/{game}", f"-test.benchtime={STEPS // RUN}x"]
    printed = subprocess.check_output([benchmark, *flags], text=True)
    return float(re.findall(r"([\d.]+) ns/step", printed)[0])


def random_ids(game: str) -> list[np.ndarray]:
    batch, rng, script = heistgames.Batch(game, {"players": 4}, SIZE), np.random.default_rng(1), []
    for _ in range(STEPS):
        script.append((rng.random(batch.masks.shape, np.float32) * batch.masks + batch.masks).argmax(axis=1))
        batch.step(script[-1])
    return script


def vector_step(game: str, script: list[np.ndarray]) -> float:
    envs, times = heistgames.vector_env(game, {"players": 4}, SIZE), []
    envs.reset(seed=0)
    for at in range(0, STEPS, RUN):
        start = time.perf_counter_ns()
        for ids in script[at : at + RUN]:
            envs.step(ids)
        times.append((time.perf_counter_ns() - start) / (RUN * SIZE))
    return statistics.median(times)


def openspiel_step(name: str) -> float:
    """A step is a mask, an observation written into a NumPy array, and an action chosen beforehand."""
    game, rng, times = pyspiel.load_game(name), random.Random(1), []
    observation = make_observation(game)
    for _ in range(200):
        state, script = game.new_initial_state(), []
        while not state.is_terminal():
            script.append((state.current_player(), rng.choice(state.legal_actions())))
            state.apply_action(script[-1][1])
        start = time.perf_counter_ns()
        state = game.new_initial_state()
        for player, action in script:
            if player >= 0:
                observation.set_from(state, player)
                state.legal_actions_mask()
            state.apply_action(action)
        times.append((time.perf_counter_ns() - start) / sum(player >= 0 for player, _ in script))
    print(f"OpenSpiel's {name}, {observation.tensor.size} features:", end=" ")
    return statistics.median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Path(folder) / "env.test"
        subprocess.check_call(["go", "test", "-c", "-o", benchmark, "./env"], cwd=Path(__file__).parents[2])
        for game in ("heist", "timebreaker", "breakthesafe"):
            script = random_ids(game)
            rounds = [(go_step(benchmark, game), vector_step(game, script)) for _ in range(ROUNDS)]
            go, python = map(statistics.median, zip(*rounds, strict=True))
            share = statistics.median(go / python for go, python in rounds)
            print(f"{game}: {go:.0f} ns a step in Go, {python:.0f} in vector_env: {share:.0%} of Go's speed")
    for name in ("crazy_eights(players=4)", "gin_rummy"):
        print(f"{openspiel_step(name):.0f} ns a step")


if __name__ == "__main__":
    main()
