"""The training example. Its win rates take minutes, so docs/performance.md records them instead."""

import importlib.util
import re
import subprocess
import sys

import numpy as np
import pytest

import heistgames


@pytest.fixture
def train(go_module):
    spec = importlib.util.spec_from_file_location("train", go_module / "python/examples/train.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_it_trains_and_saves_a_policy_that_plays(train, game, tmp_path):
    model = str(tmp_path / "model")
    flags = ["--seconds", "1", "--games", "20", "--bot", "random", "--save", model]
    printed = subprocess.check_output([sys.executable, train.__file__, game, *flags], text=True)
    assert len(re.findall(r"[1-9][\d,]* steps +[\d.]+%", printed)) == train.STAGES
    assert re.search(r"won [\d.]+% .* of 20 fresh games", printed)

    policy, batch = train.load(model), heistgames.Batch(game, {"players": 2}, 8, **train.INPUTS)
    for _ in range(50):
        ids = policy(batch.features, batch.masks)
        assert batch.masks[np.arange(8), ids].all()
        batch.step(ids)


def test_the_gradients_are_those_of_the_loss(train):
    rng = np.random.default_rng(1)
    batch = heistgames.Batch("timebreaker", {"players": 2}, 16, compact_features=True)
    net = train.Network.new(batch.actions, batch.high, rng)
    net.weights = [w + rng.normal(0, 0.02, w.shape) for w in net.weights]  # in double precision
    choice = train.Choice(net, batch.features, batch.masks)
    picks = choice.best(rng.random(len(choice.ids)))
    old_log_odds = choice.log_odds[picks] + rng.normal(0, 0.3, 16)  # so that some are clipped
    advantages, returns = rng.normal(size=(2, 16))

    def loss():
        now = train.Choice(net, batch.features, batch.masks)
        ratios = np.exp(now.log_odds[picks] - old_log_odds)
        gains = np.minimum(advantages * ratios, advantages * ratios.clip(1 - train.CLIP, 1 + train.CLIP))
        entropy = -(np.exp(now.log_odds) * now.log_odds).sum()
        return ((now.values - returns) ** 2).sum() / 2 - gains.sum() - train.ENTROPY * entropy

    gradients = choice.gradients(train.ENTROPY, choice.ids[picks], old_log_odds, advantages, returns)
    for weights, gradient in zip(net.weights, gradients, strict=True):
        nudge, before = rng.normal(0, 1e-8, weights.shape), loss()
        weights += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=1e-3)
