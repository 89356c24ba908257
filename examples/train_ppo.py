"""Train sb3-contrib's MaskablePPO at one seat, then rate it in the arena.

    pip install ".[train]"
    python examples/train_ppo.py --steps 500000

The agent learns single deals among the fast opponents, and is saved as `agent.zip`. The arena
then seats it among bots that it has never met. docs/research.md says what it reaches.
"""

import argparse
import time
from collections.abc import Callable
from functools import cache

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.torch_layers import FlattenExtractor
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor

from beiz import lab
from beiz.lab.arena import report

# The game, its rules, and how many other sides it has. Or try "coiffeur", {"preset": "teams"}, 1.
GAME, RULES, RIVALS = "ribs", {}, 3
TABLES, STEPS_A_TABLE = 128, 64  # one update learns from their product
LEARNING_RATE, REPORTS = 1e-3, 20

torch.set_num_threads(1)  # for a net this small, more threads cost more than they gain
torch.distributions.Distribution.set_default_validate_args(False)


class Logarithms(FlattenExtractor):
    """Most entries are 0 or 1, but points run to 100 or more. This brings them to one scale."""

    def forward(self, observations: torch.Tensor) -> torch.Tensor:
        return torch.log1p(observations)


def train(steps: int, seed: int, file: str) -> None:
    # SB3 seeds each table, and asks it for `action_masks()` before every move.
    tables = [lambda: lab.gym_env(GAME, opponents="fast", **RULES)] * TABLES
    model = MaskablePPO(
        "MlpPolicy",
        VecMonitor(DummyVecEnv(tables)),
        n_steps=STEPS_A_TABLE,
        batch_size=512,
        n_epochs=2,
        learning_rate=lambda left: LEARNING_RATE * max(left, 0),
        gamma=1.0,  # the only reward comes at the deal's end
        gae_lambda=0.8,
        ent_coef=0.01,
        stats_window_size=5000,
        policy_kwargs={
            "features_extractor_class": Logarithms,
            "net_arch": [128, 128],
            "activation_fn": torch.nn.ReLU,
        },
        seed=seed,
        device="cpu",
    )
    model.learn(steps, callback=progress(model, steps, file)).save(file)


def progress(model: MaskablePPO, steps: int, file: str) -> Callable[..., bool]:
    """A callback that now and then saves the agent, and prints its latest deals' mean reward."""

    def callback(*_: object) -> bool:
        done = model.num_timesteps
        if done * REPORTS // steps > (done - TABLES) * REPORTS // steps and model.ep_info_buffer:
            model.save(file)
            reward = np.mean([deal["r"] for deal in model.ep_info_buffer])  # 0 among equals
            minutes = time.process_time() / 60
            print(f"{done:>10,} steps, {minutes:.1f} CPU minutes: reward {reward:+.3f}", flush=True)
        return True

    return callback


@cache  # the arena asks for a bot for each seat and deal
def agent(file: str = "agent.zip") -> Callable[[dict], str]:
    """The saved agent as a bot: beiz arena ribs examples/train_ppo.py:agent book book book"""
    model = MaskablePPO.load(file, device="cpu")
    return lab.policy_bot(
        lambda seen, mask: model.predict(seen, action_masks=mask, deterministic=True)[0]
    )


def rate(file: str, rival: str, deals: int) -> None:
    bots = [f"{__file__}:agent(file={file!r})", *[rival] * RIVALS]
    # Each further worker would load PyTorch again.
    match = lab.arena.run(GAME, bots, games=deals, deals=1, rules=RULES, seed=1, workers=1)
    match["bots"][0]["name"] = "agent"
    print(f"\n{report.text(match)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=500_000, help="the agent's moves in training")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", default="agent.zip", help="where the agent is saved")
    parser.add_argument("--rivals", nargs="*", default=["random", "book"], help="one match each")
    parser.add_argument("--deals", type=int, default=2000, help="in each match")
    given = parser.parse_args()
    train(given.steps, given.seed, given.file)
    for rival in given.rivals:
        rate(given.file, rival, given.deals)
