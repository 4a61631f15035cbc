import json
import re

import pytest
from open_spiel.python.algorithms import cfr, exploitability

import heistgames

# Hidden codes and cards, and a choice of cards, in 9,061 nodes.
SMALL = {
    "players": 2,
    "handSize": 2,
    "rowLength": 1,
    "maxTurns": 3,
    "codes": [4, 5, 6],
    "tools": {"+1": 3, "+2": 2},
}


def test_openspiels_cfr_agrees_with_the_go_solver(go_run, tmp_path):
    (tmp_path / "small.json").write_text(json.dumps(SMALL))
    printed = go_run(
        "./examples/solve", "-config", tmp_path / "small.json", "-plain", "-iterations=4", "-asks=0"
    )
    first, *_, last = map(float, re.findall(r"iteration +\d+: exploitability (\S+)", printed))

    game = heistgames.spiel_game("heist", SMALL)
    solver = cfr.CFRSolver(game)
    for _ in range(4):
        solver.evaluate_and_update_policy()
    gap = exploitability.exploitability(game, solver.average_policy())

    assert gap == pytest.approx(last, abs=1e-8)
    assert 0 < gap < first / 2
