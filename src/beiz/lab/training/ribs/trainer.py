"""A policy gradient with a bonus for entropy, which keeps the strategy mixed."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

import numpy as np

from beiz.bots.ribs.kernels.rules import Array, blank
from beiz.bots.ribs.network.model import THOUGHT, Net, stacked
from beiz.lab.extra import require
from beiz.lab.training.ribs.gradient import adam, flat, gradient
from beiz.lab.training.ribs.selfplay import LEARNER, Tables, empty_trace, gather

SHARDS = 2
REPORT_STEPS = 250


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

    @property
    def is_done(self) -> bool:
        return self.step >= self.course.steps

    def run(self, checkpoint: Path | None, seconds: float) -> Iterator[tuple[float, float]]:
        """Resume, and step until done or out of time. Yields the learner's entropy and payoff."""
        self._resume(checkpoint)
        end = monotonic() + seconds
        # The shards fill the cores already, and the threads of BLAS would spin beside them.
        with require("threadpoolctl").threadpool_limits(1), ThreadPoolExecutor(SHARDS) as pool:
            while not self.is_done and monotonic() < end:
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

    def _store(self, path: Path | None) -> None:
        if path is None:
            return
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, nets=self.nets, mean=self.mean, moments=self.moments, step=self.step)
        draft.replace(path)

    def _resume(self, path: Path | None) -> None:
        if path and path.exists():
            with np.load(path) as stored:
                self.nets, self.mean = stacked(stored["nets"]), stored["mean"]
                self.moments, self.step = stored["moments"], int(stored["step"])
