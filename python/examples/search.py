"""An information-set search (single-observer ISMCTS) that plays any game, against a bundled bot.

python search.py [GAME] [GAMES]
"""

import math
import random
import sys
from collections import defaultdict

import heistgames


class Node:
    """The statistics of one action, after the actions that lead to it."""

    def __init__(self) -> None:
        self.children: dict[tuple[int, str], Node] = defaultdict(Node)  # by seat and action
        self.visits, self.offers, self.wins = 0, 0, 0.0

    def promise(self) -> float:
        if self.visits == 0:
            return math.inf
        return self.wins / self.visits + 0.1 * math.sqrt(math.log(self.offers) / self.visits)


def search(match: heistgames.Match, simulations: int, rng: random.Random) -> str:
    """Chooses for the seat to move. It plays only on samples of that seat's belief, so it cannot cheat."""
    seat, players, root = match.to_move, match.state.players, Node()
    legal = match.entry(seat)["legal"]
    for _ in range(simulations if len(legal) > 1 else 0):
        state, node, path = match.sample(seat, rng.getrandbits(64)), root, []
        while not state.over and (node is root or node.visits > 0):
            mover = state.to_move
            offered = {action: node.children[mover, action] for action in state.legal()}
            for child in offered.values():
                child.offers += 1
            action, node = max(offered.items(), key=lambda offer: (offer[1].promise(), rng.random()))
            path.append((mover, node))
            state = state.next(action)
        # A random playout is mostly noise in these games, so a leaf is worth its progress.
        worth = state.scores() if state.over else [state.progress(seat) for seat in range(players)]
        for mover, node in path:
            node.visits += 1
            node.wins += worth[mover]
    return max(legal, key=lambda action: root.children[seat, action].visits)


def play(game: str, seed: int, rival: str = "random", simulations: int = 200) -> float:
    """Returns the search's score in one game of two, from each seat by turns."""
    match, rng = heistgames.Match(heistgames.new_state(game, {"players": 2}, seed)), random.Random(seed)
    while not match.over and match.index < 5000:
        mine = match.to_move == seed % 2
        match.apply(search(match, simulations, rng) if mine else match.ask(rival, rng.getrandbits(64)))
    return match.state.score(seed % 2)


if __name__ == "__main__":
    game, games = [*sys.argv[1:2], "heist"][0], int([*sys.argv[2:3], "20"][0])
    print(f"The search won {sum(play(game, seed) for seed in range(games)):.0f} of {games} against random.")
