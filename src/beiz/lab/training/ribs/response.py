"""Training a copy of a net to beat that net, alone among frozen copies of it."""

from pathlib import Path
from time import monotonic

import numpy as np

from beiz.bots.ribs.network.weights import Weights
from beiz.lab.training.checkpoints import write_weights
from beiz.lab.training.ribs.league import lone_tables
from beiz.lab.training.ribs.network import from_weights
from beiz.lab.training.ribs.seating import RIVAL, UNMIXED
from beiz.lab.training.ribs.trainer import Lesson, Trainer

TABLES, SEED = 200, 1
RATES, ENTROPY_BONUS = (1.5e-3, 2e-4), 0.003  # the rate falls from the first to the second


def train_response(
    path: Path, rival: Weights, players: int, *, mixed: bool, steps: int, seconds: float
) -> bool:
    """Train on from the checkpoint beside `path`. Returns whether the net is done and at `path`."""
    end, place = monotonic() + seconds, RIVAL if mixed else UNMIXED

    def schedule(step: int, rng: np.random.Generator) -> Lesson:
        rate = float(np.interp(step, (0, steps), RATES))
        return Lesson(lone_tables(rng, TABLES, players, place), rate, ENTROPY_BONUS)

    trainer = Trainer(from_weights(rival), {place: from_weights(rival)}, SEED)
    for _ in trainer.run(schedule, steps, path.with_suffix(".pt"), [players, mixed, steps], end):
        pass
    if trainer.step == steps:
        write_weights(path, trainer.mean.state_dict())
    return trainer.step == steps
