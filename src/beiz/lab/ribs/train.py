"""Trains the Ribs nets by self-play: `python -m beiz.lab.ribs.train FOLDER`.

A policy gradient with a bonus for entropy, which keeps the strategy mixed, against the net itself
and its past versions. A run is a function of its seed, and resumes from the folder's checkpoint.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

import numpy as np

from beiz.bots.ribs.kernels import Array, blank
from beiz.bots.ribs.net import THOUGHT, Net, save, stacked
from beiz.lab.extra import require
from beiz.lab.ribs.gradient import adam, flat, gradient, untrained
from beiz.lab.ribs.league import MIMIC, league_tables
from beiz.lab.ribs.mimic import mimic
from beiz.lab.ribs.selfplay import LEARNER, Tables, empty_trace, gather

SHARDS = 2
PAST_NETS = 5
STEPS = 8500
REPORT_STEPS = 250
# `club` plays by the net as it stood after this many steps.
CLUB_STEP = 150
# Here the league gains a net that has learned to play like flat Monte Carlo.
MIMIC_STEP = 2500


@dataclass(frozen=True)
class Course:
    """A run's plan. The rate and the bonus for mixing glide from first to last."""

    steps: int
    tables: Callable[[np.random.Generator], Tables]
    rate: tuple[float, float]
    mixing: tuple[float, float]
    decisions: int = 4096
    unmixed_rivals: bool = False
    seed: int = 0


class Trainer:
    """The learner (net 0), its rivals, and the running mean of its weights, which is what ships."""

    def __init__(self, course: Course, nets: Sequence[Net]) -> None:
        self.course, self.nets, self.step = course, stacked(nets), 0
        self.mean = stacked(nets[:1])
        self.moments = np.zeros((2, flat(self.nets).shape[1]), np.float32)
        self._traces = [empty_trace(course.decisions) for _ in range(SHARDS)]

    def _glide(self, first: float, last: float) -> float:
        return float(first * (last / first) ** (self.step / self.course.steps))

    def _shard(self, shard: int) -> tuple[Array, float, float]:
        course, trace = self.course, self._traces[shard]
        tables = course.tables(np.random.default_rng([course.seed, self.step, shard]))
        mixing = self._glide(*course.mixing)
        unmixed = course.unmixed_rivals
        kept, entropy, payoff = gather(tables, self.nets, unmixed, mixing, trace, blank(THOUGHT))
        return gradient(self.nets[LEARNER], trace, kept), entropy, payoff

    def run(self, checkpoint: Path, seconds: float) -> Iterator[tuple[float, float]]:
        """Resume, and step until done or out of time. Yields the learner's entropy and payoff."""
        self._resume(checkpoint)
        end = monotonic() + seconds
        # The shards fill the cores already, and the threads of BLAS would spin beside them.
        with require("threadpoolctl").threadpool_limits(1), ThreadPoolExecutor(SHARDS) as pool:
            while self.step < self.course.steps and monotonic() < end:
                yield self._advance(pool)
                if self.step % REPORT_STEPS == 0:
                    self._store(checkpoint)
        self._store(checkpoint)

    def _advance(self, pool: ThreadPoolExecutor) -> tuple[float, float]:
        slopes, entropies, payoffs = zip(*pool.map(self._shard, range(SHARDS)), strict=True)
        self.step += 1
        rate = self._glide(*self.course.rate) * min(1, self.step / 20)
        weights, mean = flat(self.nets)[LEARNER], flat(self.mean)[0]
        adam(weights, self.moments, np.mean(slopes, axis=0), self.step, rate)
        mean += (weights - mean) / (1 + self.step / 40)
        return float(np.mean(entropies)), float(np.mean(payoffs))

    def _store(self, path: Path) -> None:
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, nets=self.nets, mean=self.mean, moments=self.moments, step=self.step)
        draft.replace(path)

    def _resume(self, path: Path) -> None:
        if path.exists():
            with np.load(path) as stored:
                self.nets, self.mean = stacked(stored["nets"]), stored["mean"]
                self.moments, self.step = stored["moments"], int(stored["step"])


def train(folder: Path, steps: int = STEPS, seed: int = 0, seconds: float = np.inf) -> Net:
    """Train on for `steps` in all, or until time is up, and write both nets to the folder."""
    course = Course(
        steps,
        lambda rng: league_tables(rng, 250, 2 + PAST_NETS),
        rate=(2e-3, 2e-4),
        mixing=(0.03, 0.004),
        seed=seed,
    )
    trainer = Trainer(course, [untrained(seed)] * (2 + PAST_NETS))
    folder.mkdir(parents=True, exist_ok=True)
    for entropy, payoff in trainer.run(folder / "checkpoint.npz", seconds):
        if trainer.step == MIMIC_STEP:
            trainer.nets[MIMIC] = mimic(trainer.mean[0], seed)
        # Past net k is renewed every 50 * 3^k steps, so the league has rivals of every age.
        for past in range(PAST_NETS):
            if trainer.step % (50 * 3**past) == 0 or trainer.step == 100:
                trainer.nets[MIMIC + 1 + past] = trainer.nets[LEARNER]
        if trainer.step == min(steps, CLUB_STEP):
            save(trainer.mean[0], folder / "club.npz")
        if trainer.step % REPORT_STEPS == 0:
            print(f"step {trainer.step}: entropy {entropy:.3f}, payoff {payoff:+.3f}", flush=True)
    save(trainer.mean[0], folder / "expert.npz")
    return trainer.mean[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets club.npz, expert.npz and a checkpoint")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=np.inf, help="pause after so long")
    train(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
