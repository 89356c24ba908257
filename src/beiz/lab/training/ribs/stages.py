"""The two stages of the Ribs nets' training.

The net first learns at a high rate. In the hardening that follows, the rate falls toward zero, and
its ribs are pulled toward those of a slowly moving reference.
"""

from functools import partial
from pathlib import Path
from time import monotonic

import numpy as np

from beiz.bots.ribs.network.weights import read_weights
from beiz.lab.training.checkpoints import write_weights
from beiz.lab.training.ribs.imitation import train_imitator
from beiz.lab.training.ribs.league import league_tables
from beiz.lab.training.ribs.network import Shape, from_weights, untrained
from beiz.lab.training.ribs.seating import IMITATOR, NOVICE, RIVAL
from beiz.lab.training.ribs.trainer import Lesson, Trainer

SHAPE = Shape(hidden=(256, 128), critic=(128, 64))
# At the start, at the end of learning, and at the end of hardening.
RATES, ENTROPY_BONUSES = (3e-3, 1.5e-3, 5e-5), (0.015, 0.007, 0.003)
# How hard hardening pulls the choice of ribs toward the reference's.
MAGNET = 0.03
# `club` plays by the net as it stood after this many steps.
CLUB_STEP = 150
# The league's novice is the net at this step.
NOVICE_STEP = 100
# Its rival is the expert's net of version 0.1. A net that meets only itself settles on conventions,
# such as how high to bid, that fail at a table with other ones.
RIVAL_WEIGHTS = Path(__file__).with_name("rival.npz")
IMITATED_DECISIONS = 60_000
TABLES, REPORT_STEPS = 200, 250


def lesson(steps: int, hardening: int, step: int, rng: np.random.Generator) -> Lesson:
    """The tables and settings of one step, in a run whose stages are this long."""
    stages = 0, steps, steps + hardening
    return Lesson(
        league_tables(rng, TABLES),
        rate=float(np.interp(step, stages, RATES)),
        entropy_bonus=float(np.exp(np.interp(step, stages, np.log(ENTROPY_BONUSES)))),
        magnet=MAGNET * (step >= steps),
    )


def run_stages(folder: Path, steps: int, hardening: int, seed: int, seconds: float) -> None:
    """Write `club.npz` early in the run, and `expert.npz` at its end."""
    end, last = monotonic() + seconds, steps + hardening
    checkpoint = folder / "checkpoint.pt"
    imitated = 0 if checkpoint.exists() else IMITATED_DECISIONS  # the checkpoint has the imitator
    rivals = {
        RIVAL: from_weights(read_weights(RIVAL_WEIGHTS)),
        IMITATOR: train_imitator(imitated, seed),
        NOVICE: untrained(SHAPE, seed),
    }
    trainer = Trainer(untrained(SHAPE, seed), rivals, seed)
    schedule, settings = partial(lesson, steps, hardening), [steps, hardening, seed]
    for step in trainer.run(schedule, last, checkpoint, settings, end):
        if step == NOVICE_STEP:
            trainer.seat(NOVICE, trainer.mean)
        if step == min(last, CLUB_STEP):
            write_weights(folder / "club.npz", trainer.mean.state_dict())
        if step % REPORT_STEPS == 0:
            losses = ", ".join(f"{name} {loss:.3f}" for name, loss in trainer.report.items())
            print(f"step {step} of {last}: {losses}", flush=True)
    if trainer.step == last:
        write_weights(folder / "expert.npz", trainer.mean.state_dict())
