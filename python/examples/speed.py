"""Times the Python package beside Go's own batch, and beside OpenSpiel's crazy_eights.

Run it in a clone, with Go. Each pair is timed by turns, and a figure is the
best of the rounds. crazy_eights is another game, so that comparison is of what
a Python program pays for a decision, not of the rules.
"""

import random
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyspiel

import heistgames

SIZE, STEPS, RUN, ROUNDS = 256, 2000, 2, 9  # the first three are those of Go's BenchmarkStep
DECISIONS = 10_000

Timer = Callable[[], float]
"""Returns the nanoseconds of one game's step or decision."""


def go_steps(benchmark: Path, game: str, compact: bool) -> Timer:
    name = f"Benchmark{'Compact' * compact}Step/{game}"
    command = [str(benchmark), "-test.run=^$", f"-test.bench={name}", f"-test.benchtime={STEPS // RUN}x"]
    return lambda: float(re.findall(r"([\d.]+) ns/step", subprocess.check_output(command, text=True))[0])


def vector_steps(game: str, compact: bool) -> Timer:
    """As in Go, the ids are chosen beforehand, and the time is the median of many short runs."""
    envs, rng, script = (
        heistgames.vector_env(game, None, SIZE, compact_features=compact),
        np.random.default_rng(1),
        [],
    )
    envs.reset(seed=0)
    for _ in range(STEPS):
        ids = envs.legal_ids
        script.append(ids[np.arange(SIZE), rng.integers((ids >= 0).sum(axis=1))].astype(np.int64))
        envs.step(script[-1])

    def measure() -> float:
        envs.reset(seed=0)
        times = []
        for at in range(0, STEPS, RUN):
            start = time.perf_counter_ns()
            for ids in script[at : at + RUN]:
                envs.step(ids)
            times.append((time.perf_counter_ns() - start) / (RUN * SIZE))
        return statistics.median(times)

    return measure


def decisions(play: Callable[[random.Random], int]) -> Timer:
    """Times whole games in the process's CPU time, which counts Go's collector too."""

    def measure() -> float:
        rng, count, start = random.Random(1), 0, time.process_time_ns()
        while count < DECISIONS:
            count += play(rng)
        return (time.process_time_ns() - start) / count

    return measure


def state_games(game: str) -> Timer:
    def play(rng: random.Random) -> int:
        state, count = heistgames.new_state(game, seed=rng.getrandbits(64)), 0
        while legal := state.legal():
            state = state.next(rng.choice(legal))
            count += 1
        return count

    return decisions(play)


def spiel_games(game: Any) -> Timer:
    def play(rng: random.Random) -> int:
        state, count = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, odds)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                count += 1
        return count

    return decisions(play)


def compare(label: str, one: Timer, other: Timer) -> None:
    rounds = [(one(), other()) for _ in range(ROUNDS)]
    first, second = map(min, zip(*rounds, strict=True))
    print(f"{label}: {first:.0f} / {second:.0f} ns, {first / second:.2f}", flush=True)


def main() -> None:
    games = [about["name"] for about in heistgames.games()]
    crazy_eights = spiel_games(pyspiel.load_game("crazy_eights(players=4)"))
    for game in games:
        compare(f"{game}, State / crazy_eights", state_games(game), crazy_eights)
        compare(f"{game}, spiel_game / crazy_eights", spiel_games(heistgames.spiel_game(game)), crazy_eights)
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Path(folder) / "env.test"
        subprocess.check_call(["go", "test", "-c", "-o", benchmark, "./env"], cwd=Path(__file__).parents[2])
        for game in games:
            for compact in (False, True):
                label = f"{game}, {'compact' if compact else 'plain'}, Go / vector_env"
                compare(label, go_steps(benchmark, game, compact), vector_steps(game, compact))


if __name__ == "__main__":
    main()
