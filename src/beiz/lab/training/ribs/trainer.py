"""The training loop: a policy gradient, with an entropy bonus that keeps the strategy mixed."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

import numpy as np

from beiz.bots.ribs.kernels.state import Array, new_record
from beiz.bots.ribs.network.model import ACTIVATIONS
from beiz.bots.ribs.network.weights import Net, stack_nets
from beiz.lab.extra import require
from beiz.lab.training.ribs.gradient import adam, flat_weights, loss_gradient
from beiz.lab.training.ribs.selfplay import LEARNER, Tables, collect_decisions, empty_trace

SHARDS = 2
REPORT_STEPS = 250


@dataclass(frozen=True)
class TrainingConfig:
    """A run's settings. `rate` and `entropy_bonus` decay geometrically from first to last value."""

    steps: int
    tables: Callable[[np.random.Generator], Tables]
    rate: tuple[float, float]
    entropy_bonus: tuple[float, float]
    decisions: int = 4096
    unmixed_rivals: bool = False
    seed: int = 0


class Trainer:
    """Trains net 0 against the other nets. `mean`, its running average, is the net that ships."""

    def __init__(self, config: TrainingConfig, nets: Sequence[Net]) -> None:
        self.config, self.nets, self.step = config, stack_nets(nets), 0
        self.mean = stack_nets(nets[:1])
        self.moments = np.zeros((2, flat_weights(self.nets).shape[1]), np.float32)
        self._traces = [empty_trace(config.decisions) for _ in range(SHARDS)]

    def _anneal(self, first: float, last: float) -> float:
        return float(first * (last / first) ** (self.step / self.config.steps))

    def _shard(self, shard: int) -> tuple[Array, float, float]:
        config, trace = self.config, self._traces[shard]
        tables = config.tables(np.random.default_rng([config.seed, self.step, shard]))
        entropy_bonus = self._anneal(*config.entropy_bonus)
        unmixed = config.unmixed_rivals
        kept, entropy, payoff = collect_decisions(
            tables, self.nets, unmixed, entropy_bonus, trace, new_record(ACTIVATIONS)
        )
        return loss_gradient(self.nets[LEARNER], trace, kept), entropy, payoff

    @property
    def is_done(self) -> bool:
        return self.step >= self.config.steps

    def run(self, checkpoint: Path | None, seconds: float) -> Iterator[tuple[float, float]]:
        """Resume, and step until done or out of time. Yields the learner's entropy and payoff."""
        self._resume(checkpoint)
        end = monotonic() + seconds
        # The shards already use every core, so more BLAS threads would only compete with them.
        with require("threadpoolctl").threadpool_limits(1), ThreadPoolExecutor(SHARDS) as pool:
            while not self.is_done and monotonic() < end:
                yield self._advance(pool)
                if self.step % REPORT_STEPS == 0:
                    self._store(checkpoint)
        self._store(checkpoint)

    def _advance(self, pool: ThreadPoolExecutor) -> tuple[float, float]:
        gradients, entropies, payoffs = zip(*pool.map(self._shard, range(SHARDS)), strict=True)
        self.step += 1
        rate = self._anneal(*self.config.rate) * min(1, self.step / 20)
        weights, mean = flat_weights(self.nets)[LEARNER], flat_weights(self.mean)[0]
        adam(weights, self.moments, np.mean(gradients, axis=0), self.step, rate)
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
                self.nets, self.mean = stack_nets(stored["nets"]), stack_nets(stored["mean"])
                self.moments, self.step = stored["moments"], int(stored["step"])
