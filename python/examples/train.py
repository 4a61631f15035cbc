"""Trains a small network by PPO and self-play, and draws its learning curve against a bundled bot.

Needs: pip install tqdm
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # before NumPy loads: more threads do not pay here

import argparse
import math
import re
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

import heistgames

Array = NDArray[Any]

HIDDEN = 128
GAMES, STEPS, MINIBATCH = 256, 32, 1024  # a rollout is learned from once
LEARNING_RATE, CLIP, ENTROPY = 2e-3, 0.2, 0.05  # the rate and the entropy fall to 0
DISCOUNT, TRACE = 0.99, 0.6
SHAPING = {"heist": 0.4, "timebreaker": 0, "breakthesafe": 20}  # more where a win is further off
STAGES = 20  # lines of the curve
CURVE_SEED, FRESH_SEED = 2**62, 2**63  # far from any that training deals
INPUTS: dict[str, Any] = {"compact_features": True, "relative_ids": True}
COOPERATIVE = {game["name"]: game["cooperative"] for game in heistgames.games()}


class Network:
    """Two hidden layers and a short cut past them. The outputs score terms of the notation, and the position.

    An id's logit is the sum of three terms: for "play jump-7 12" they are "play jump-7 *", "* 12" and
    "play jump-# #". So like actions share what they learn, and only the legal ids are worked out.
    """

    def __init__(self, weights: list[Array], terms: Array, scale: Array) -> None:
        self.weights, self.terms, self.scale = weights, terms, scale

    @classmethod
    def new(cls, actions: Sequence[str], high: Array, rng: np.random.Generator) -> "Network":
        parts = [text.rpartition(" ") for text in actions]
        triples = [
            (f"{head} *", f"* {last}", re.sub(r"\d+", "#", f"{head} {last}")) for head, _, last in parts
        ]
        names, terms = np.unique(triples, return_inverse=True)
        outputs = len(names) + 1
        weights = [
            rng.normal(0, 0.15, (len(high), HIDDEN)),
            rng.normal(0, HIDDEN**-0.5, (HIDDEN, HIDDEN)),
            np.zeros((HIDDEN, outputs)),
            np.zeros((len(high), outputs)),
        ]
        scale = np.minimum(1, 4 / high)  # so that no count is above 4
        return cls([w.astype(np.float32) for w in weights], terms.reshape(-1, 3), scale)

    def save(self, file: str) -> None:
        with open(file, "wb") as out:
            np.savez(out, *self.weights, terms=self.terms, scale=self.scale)

    def policy(self, features: Array, masks: Array) -> Array:
        """Returns the best id for each game."""
        choice = Choice(self, features, masks)
        return choice.ids[choice.best(choice.log_odds)]


def load(file: str) -> heistgames.Policy:
    """Returns a saved model as policy(features, masks) -> ids, for compact_features and relative_ids."""
    with np.load(file) as saved:
        weights = [saved[name] for name in saved.files if name.startswith("arr_")]
        return Network(weights, saved["terms"], saved["scale"]).policy


class Choice:
    """A network's answer for some games. It lists the legal ids of all of them, game after game."""

    def __init__(self, net: Network, features: Array, masks: Array) -> None:
        self.net = net
        first, second, last, short_cut = net.weights
        self.inputs = features * net.scale
        self.lower = np.maximum(self.inputs @ first, 0)
        self.upper = np.maximum(self.lower @ second, 0)
        self.out = self.upper @ last + self.inputs @ short_cut
        self.values = self.out[:, -1]
        self.games, self.ids = np.divmod(np.flatnonzero(masks), masks.shape[1])
        self.starts = np.searchsorted(self.games, np.arange(len(masks)))
        self.cells = net.terms[self.ids].T + self.games * self.out.shape[1]
        logits = self.out.ravel()[self.cells].sum(axis=0)
        logits -= self.per_game(np.maximum, logits)
        self.log_odds = logits - np.log(self.per_game(np.add, np.exp(logits)))

    def per_game(self, combine: np.ufunc, listed: Array) -> Array:
        """Combines the entries of each game, and gives the result to each of them."""
        combined: Array = combine.reduceat(listed, self.starts)[self.games]
        return combined

    def best(self, scores: Array) -> Array:
        """Returns where each game's highest score is in the list."""
        tops = np.flatnonzero(scores == self.per_game(np.maximum, scores))
        return tops[np.searchsorted(tops, self.starts)]

    def gradients(
        self, entropy: float, taken: Array, old_log_odds: Array, advantages: Array, returns: Array
    ) -> list[Array]:
        """Returns the slope of PPO's loss for each weight: clipped gain, entropy and squared error."""
        odds, chosen = np.exp(self.log_odds), self.ids == taken[self.games]
        ratios = np.exp(self.log_odds[chosen] - old_log_odds)
        gains = advantages * ratios * (np.sign(advantages) * (ratios - 1) < CLIP)
        surprise = self.per_game(np.add, odds * self.log_odds) - self.log_odds
        by_logit = gains[self.games] * (odds - chosen) - entropy * odds * surprise
        by_cell = np.bincount(self.cells.ravel(), np.tile(by_logit, 3), self.out.size)
        slope = by_cell.astype(np.float32).reshape(self.out.shape)
        slope[:, -1] = self.values - returns
        _, second, last, _ = self.net.weights
        by_upper = (slope @ last.T) * (self.upper > 0)
        by_lower = (by_upper @ second.T) * (self.lower > 0)
        return [
            self.inputs.T @ by_lower,
            self.lower.T @ by_upper,
            self.upper.T @ slope,
            self.inputs.T @ slope,
        ]


class Adam:
    def __init__(self, weights: list[Array]) -> None:
        self.moments = [(w, np.zeros_like(w), np.zeros_like(w)) for w in weights]
        self.steps = 0

    def step(self, gradients: list[Array], rate: float) -> None:
        self.steps += 1
        rate *= math.sqrt(1 - 0.999**self.steps) / (1 - 0.9**self.steps)
        for (w, mean, square), gradient in zip(self.moments, gradients, strict=True):
            gradient += 1e-12  # keeps the moments of unused weights from turning subnormal, which is slow
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            w -= rate * mean / (np.sqrt(square) + 1e-3)


def roll_out(net: Network, batch: heistgames.Batch, rng: np.random.Generator) -> list[Array]:
    """Plays on in every seat. Returns each step's features, mask, id, log odds, advantage and return."""
    rival = 1 if COOPERATIVE[batch.game] else -1 / (batch.players - 1)  # what another seat's gain is worth
    steps = []
    for _ in range(STEPS):
        features, masks, movers = batch.features, batch.masks, batch.movers
        choice = Choice(net, features, masks)
        picks = choice.best(choice.log_odds + rng.gumbel(size=len(choice.ids)))
        batch.step(choice.ids[picks])
        reward = batch.earned + rival * (batch.rewards.sum(axis=1) - batch.earned)
        carry = DISCOUNT * ~batch.ended * np.where(batch.movers == movers, 1, rival)
        steps.append(
            (features, masks, choice.ids[picks], choice.log_odds[picks], choice.values, reward, carry)
        )
    *played, values, rewards, carries = map(np.stack, zip(*steps, strict=True))
    advantages, ahead = np.zeros_like(values), Choice(net, batch.features, batch.masks).values
    for t in reversed(range(STEPS)):
        advantages[t] = rewards[t] + carries[t] * ahead - values[t]
        ahead = values[t] + TRACE * advantages[t]
    returns = advantages + values
    advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
    return [np.concatenate(column) for column in (*played, advantages, returns)]


def rate(net: Network, args: argparse.Namespace, games: int, first_seed: int) -> dict[str, Any]:
    """Returns the model's row of a tournament. In a cooperative game it has all the seats."""
    bots = ["model"] if COOPERATIVE[args.game] else ["model"] + [args.bot] * (args.players - 1)
    seeds = range(first_seed, first_seed + math.ceil(games / len(bots)))  # each is played from every seat
    config, policies = {"players": args.players}, {"model": net.policy}
    result = heistgames.tournament(args.game, config, bots, policies=policies, seeds=seeds, **INPUTS)
    row: dict[str, Any] = result["rates"][0]
    return row


def train(args: argparse.Namespace) -> Network:
    rng, config = np.random.default_rng(args.seed), {"players": args.players}
    batch = heistgames.Batch(
        args.game, config, GAMES, seed=args.seed << 32, shaping=SHAPING[args.game], skip_forced=True, **INPUTS
    )
    net = Network.new(batch.actions, batch.high, rng)
    adam, steps, start = Adam(net.weights), 0, time.process_time()
    with tqdm(total=args.seconds, bar_format="{l_bar}{bar}| {n:.0f} of {total:.0f} CPU seconds") as bar:
        for stage in range(1, STAGES + 1):
            while bar.n < args.seconds * stage / STAGES:
                features, masks, *outcomes = roll_out(net, batch, rng)
                left = 1 - bar.n / args.seconds
                for some in rng.permutation(GAMES * STEPS).reshape(-1, MINIBATCH):
                    choice = Choice(net, features[some], masks[some])
                    gradients = choice.gradients(ENTROPY * left, *(column[some] for column in outcomes))
                    adam.step(gradients, LEARNING_RATE * left)
                steps += GAMES * STEPS
                bar.update(min(time.process_time() - start, args.seconds) - bar.n)
            won = rate(net, args, math.ceil(args.games / STAGES), CURVE_SEED)["rate"]
            bar.write(f"{steps:>11,} steps {won:6.1%} {'#' * round(50 * won)}")
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=COOPERATIVE)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--bot", default="new", help="the rival in the tests")
    parser.add_argument(
        "--seconds", type=float, default=600, help="of this process's CPU time, not the clock's"
    )
    parser.add_argument("--games", type=int, default=4000, help="in the final test")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", metavar="FILE", help="where to keep the model, for load()")
    args = parser.parse_args()

    net = train(args)
    if args.save:
        net.save(args.save)
    won = "{rate:.1%} ({low:.1%} to {high:.1%})".format(**rate(net, args, args.games, FRESH_SEED))
    how = "as the whole team" if COOPERATIVE[args.game] else f"against {args.bot}"
    print(f"won {won} of {args.games:,} fresh games {how}")


if __name__ == "__main__":
    main()
