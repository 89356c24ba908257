"""Trains the Ribs nets by self-play: `python -m beiz.lab.ribs.train FOLDER`.

The net first learns against itself and its past versions. Then it is hardened against exploiters.
A run is a function of its seed, and resumes from the folder's checkpoints.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from time import monotonic

import numpy as np

from beiz.bots.ribs.network.weights import Net, load, save
from beiz.lab.training.ribs.gradient import untrained
from beiz.lab.training.ribs.imitation import train_imitator
from beiz.lab.training.ribs.league import (
    EXPLOITERS,
    IMITATOR,
    PAST_NETS,
    exploited_tables,
    league_tables,
    small_lone_tables,
)
from beiz.lab.training.ribs.selfplay import LEARNER
from beiz.lab.training.ribs.trainer import REPORT_STEPS, Trainer, TrainingConfig

STEPS, HARDENING_STEPS = 8500, 24_000
# `club` plays by the net as it stood after this many steps.
CLUB_STEP = 150
# At this step the league gains a net that has learned to play like flat Monte Carlo.
IMITATOR_STEP = 2500
# Every `ROUND_STEPS`, a new exploiter trains for `EXPLOITER_STEPS` and replaces the oldest.
ROUND_STEPS, EXPLOITER_STEPS = 750, 700
TABLES = 250


def league_steps(trainer: Trainer, checkpoint: Path, seconds: float) -> Iterator[int]:
    """Run the trainer, refreshing the past nets and printing progress. Yields each step."""
    for entropy, payoff in trainer.run(checkpoint, seconds):
        # Past net k is renewed every 50 * 3^k steps, so the league has rivals of every age.
        for age, place in enumerate(PAST_NETS):
            if trainer.step % (50 * 3**age) == 0:
                trainer.nets[place] = trainer.nets[LEARNER]
        if trainer.step % REPORT_STEPS == 0:
            progress = f"{checkpoint.stem}, step {trainer.step} of {trainer.config.steps}"
            print(f"{progress}: entropy {entropy:.3f}, payoff {payoff:+.3f}", flush=True)
        yield trainer.step


def learn(folder: Path, steps: int, seed: int, seconds: float) -> bool:
    """The first stage: train `club.npz` and `learned.npz` from scratch. Returns whether done."""
    config = TrainingConfig(
        steps,
        lambda rng: league_tables(rng, TABLES, PAST_NETS.stop),
        rate=(2e-3, 2e-4),
        entropy_bonus=(0.03, 0.004),
        seed=seed,
    )
    trainer = Trainer(config, [untrained(seed)] * PAST_NETS.stop)
    for step in league_steps(trainer, folder / "learning.npz", seconds):
        if step == 100:  # by now the untrained rivals are too weak to learn from
            trainer.nets[PAST_NETS] = trainer.nets[LEARNER]
        if step == IMITATOR_STEP:
            trainer.nets[IMITATOR] = train_imitator(trainer.mean[0], seed)
        if step == min(steps, CLUB_STEP):
            save(trainer.mean[0], folder / "club.npz")
    save(trainer.mean[0], folder / "learned.npz")
    return trainer.is_done


def exploiter_of(net: Net, seed: int) -> Net:
    """Train a copy of `net` to beat `net`."""
    config = TrainingConfig(
        EXPLOITER_STEPS,
        lambda rng: small_lone_tables(rng, TABLES),
        rate=(3e-3, 1e-3),
        entropy_bonus=(0.01, 0.004),
        decisions=2048,
        seed=seed,
    )
    trainer = Trainer(config, [net] * 2)
    for _ in trainer.run(None, np.inf):
        pass
    return trainer.mean[0]


def harden(folder: Path, steps: int, seed: int, seconds: float) -> None:
    """The second stage: train `learned.npz` into `expert.npz`, against exploiters.

    They find lines of play that self-play alone never tries.
    """
    start, sparring = load(folder / "learned.npz"), folder / "mimic.npz"
    if not sparring.exists():
        save(train_imitator(start, seed), sparring)
    config = TrainingConfig(
        steps,
        lambda rng: exploited_tables(rng, TABLES),
        rate=(1.5e-3, 1e-4),
        entropy_bonus=(0.02, 0.008),
        seed=seed + 1,
    )
    trainer = Trainer(config, [start] * EXPLOITERS.stop)
    trainer.nets[IMITATOR] = load(sparring)
    for step in league_steps(trainer, folder / "hardening.npz", seconds):
        if step % ROUND_STEPS == 1:
            place = EXPLOITERS[step // ROUND_STEPS % len(EXPLOITERS)]
            trainer.nets[place] = exploiter_of(trainer.mean[0], seed + step)
    if trainer.is_done:
        save(trainer.mean[0], folder / "expert.npz")


def train(
    folder: Path,
    steps: int = STEPS,
    hardening: int = HARDENING_STEPS,
    seed: int = 0,
    seconds: float = np.inf,
) -> None:
    """Train on until both nets are in the folder, or time is up."""
    end = monotonic() + seconds
    folder.mkdir(parents=True, exist_ok=True)
    if learn(folder, steps, seed, seconds):
        harden(folder, hardening, seed, end - monotonic())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets club.npz, expert.npz and checkpoints")
    parser.add_argument("--steps", type=int, default=STEPS, help="of self-play")
    parser.add_argument("--hardening", type=int, default=HARDENING_STEPS, help="steps of hardening")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=np.inf, help="pause after so long")
    train(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
