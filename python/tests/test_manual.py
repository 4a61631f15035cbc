"""The manual's snippets."""

import random
import re

import numpy as np

import heistgames


def test_gym_env():
    env = heistgames.gym_env("heist", {"players": 4}, bots="new", skip_forced=True)
    features, info = env.reset(seed=1)
    over = False
    while not over:
        action = env.action_space.sample(info["action_mask"])
        features, reward, terminated, truncated, info = env.step(action)
        over = terminated or truncated
    record = env.record()  # JSON that the table replays

    assert features in env.observation_space
    assert reward in (0, 1)
    assert '"actions"' in record


def test_vector_env():
    envs = heistgames.vector_env("breakthesafe", {"players": 2}, 256, shaping=1.0)
    features, info = envs.reset(seed=1)
    rng = np.random.default_rng(1)
    for _ in range(100):
        masks = info["action_mask"]
        actions = (rng.random(masks.shape) + masks).argmax(axis=1)  # a random legal id for each game
        features, rewards, terminated, truncated, info = envs.step(actions)

    assert features in envs.observation_space
    assert rewards.any()
    assert not (terminated | truncated).any()


def test_state():
    state = heistgames.new_state("heist", {"players": 3}, seed=7)
    while not state.over:
        after, events = state.apply(random.choice(state.legal()))
        log = [event.for_seat(0).text(["Ann", "Bo", "Cy"]) for event in events]
        state = after
    save = state.to_json()  # heistgames.load_state opens it

    assert heistgames.load_state(save).outcome == state.outcome
    assert ["Ann", "Bo", "Cy"][state.outcome.winners[0]] in log[-1]


def test_match():
    match = heistgames.Match(heistgames.new_state("heist", {"players": 2}, seed=7))
    examples = []
    while not match.over:
        action = match.ask("new", seed=match.index)
        examples.append((match.state.compact_features(match.to_move), action))
        match.apply(action)
    record = match.to_json()  # heistgames.load_match opens it

    assert [entry["action"] for entry in heistgames.load_match(record).entries(start=1)] == [
        a for _, a in examples
    ]


def test_rollouts():
    state, _ = heistgames.new_state("heist", {"players": 2}, seed=7).playout(20, seed=1)

    batch = heistgames.Batch(state.game, state.config, 64, allow_wait=True)
    batch.start_from([state.resample(state.to_move, seed) for seed in range(64)])
    done, wins = batch.passed_over > 0, batch.passed_over_scores
    while not done.all():
        ids = (np.random.default_rng().random(batch.masks.shape) + batch.masks).argmax(axis=1)
        batch.step(np.where(done, heistgames.WAIT, ids))
        done, wins = done | batch.ended, wins + batch.rewards

    assert wins.tolist() == [batch.state(i, last=True).scores() for i in range(64)]
    assert wins.sum() == 64
    first = heistgames.load_match(batch.record(5, last=True)).state_at(0)
    assert first == state.resample(state.to_move, 5)


def test_the_manuals_snippets_are_tested(go_module):
    def squeezed(code):
        return " ".join(code.split())

    tests = squeezed(" ".join(path.read_text() for path in go_module.glob("python/*/*.py")))
    pages = [go_module / "README.md", *go_module.glob("docs/*.md")]
    blocks = re.findall(r"^```python\n(.*?)^```$", "\n".join(page.read_text() for page in pages), re.M | re.S)
    assert blocks
    assert [block for block in blocks if squeezed(block) not in tests] == []
