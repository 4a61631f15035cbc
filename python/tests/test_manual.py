"""The manual's snippets."""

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


def test_the_manuals_snippets_are_tested(go_module):
    def squeezed(code):
        return " ".join(code.split())

    tests = squeezed(" ".join(path.read_text() for path in go_module.glob("python/*/*.py")))
    pages = [go_module / "README.md", *go_module.glob("docs/*.md")]
    blocks = re.findall(r"^```python\n(.*?)^```$", "\n".join(page.read_text() for page in pages), re.M | re.S)
    assert blocks
    assert [block for block in blocks if squeezed(block) not in tests] == []
