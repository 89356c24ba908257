"""Teach a linear policy Ribs by REINFORCE, with NumPy alone: python examples/train_agent.py

The learner has seat 0 at every table of a batch, among three random players.
"""

import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from beiz import lab
from beiz.lab.arena import report

TABLES, STEPS, ROUNDS, LEARNING_RATE = 256, 150, 8, 3.0
PLAYERS = 4


def features(observation: np.ndarray) -> np.ndarray:
    return np.sqrt(observation, dtype=np.float32)


def probabilities(weights: np.ndarray, seen: np.ndarray, mask: np.ndarray) -> np.ndarray:
    scores = np.where(mask, seen @ weights, -np.inf)
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)


def train() -> np.ndarray:
    env, rng = lab.batch_env("ribs", TABLES, players=PLAYERS, seed=0), np.random.default_rng(0)
    weights = np.zeros((env.layout.size, len(env.actions)), np.float32)
    step = env.reset()
    for number in range(ROUNDS):
        moves, won = [], []
        for _ in range(STEPS):
            mine = np.flatnonzero(step.to_act == 0)
            seen = features(step.observation[mine])
            odds = probabilities(weights, seen, step.action_mask[mine])
            actions = env.random_actions()
            actions[mine] = (odds / rng.exponential(size=odds.shape)).argmax(-1)
            odds[np.arange(len(mine)), actions[mine]] -= 1
            step = env.step(actions)
            moves.append((mine, seen, -odds, step.rewards[:, 0].copy(), step.done.copy()))
            won += list(step.rewards[step.done, 0])

        # Each move's gradient is weighted by how far its deal ended above the mean reward.
        gain, baseline = np.zeros(TABLES, np.float32), np.mean(won)
        for mine, seen, gradient, reward, done in reversed(moves):
            gain = np.where(done, reward - baseline, gain)
            weights += LEARNING_RATE / len(won) * seen.T @ (gradient * gain[mine, None])
        print(f"round {number}: wins {baseline + 1 / PLAYERS:.0%} of deals")
    return weights


def trained(file: str) -> Callable[[dict], str]:
    """The arena's factory for saved weights."""
    weights = np.load(file)
    return lab.policy_bot(lambda seen, mask: probabilities(weights, features(seen), mask).argmax())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder) / "weights.npy")
        np.save(file, train())
        bots = [f"{__file__}:trained(file={file!r})", "random", "random", "random"]
        match = lab.arena.run("ribs", bots, games=100, deals=1)
    match["bots"][0]["name"] = "trained"
    print(report.text(match))
