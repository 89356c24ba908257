"""Trains the Ribs nets: `python -m beiz.lab.ribs.train FOLDER`. It needs the `train` extra.

A run is a function of its seed, and resumes from the folder's checkpoint. The code is in
`beiz.lab.training.ribs`.
"""

import argparse
import sys
from math import inf
from pathlib import Path

from beiz.games.errors import BadOption, BeizError
from beiz.lab.training.checkpoints import require_torch

__all__ = ["main", "train"]

STEPS, HARDENING_STEPS = 8000, 17_000


def train(
    folder: Path,
    steps: int = STEPS,
    hardening: int = HARDENING_STEPS,
    seed: int = 0,
    seconds: float = inf,
) -> None:
    """Train on until both nets are in the folder, or time is up."""
    if min(steps, hardening, seed) < 0 or steps + hardening < 1:
        raise BadOption("Training needs at least one step, and no number may be negative.")
    require_torch()
    from beiz.lab.training.ribs.stages import run_stages

    folder.mkdir(parents=True, exist_ok=True)
    run_stages(folder, steps, hardening, seed, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets club.npz, expert.npz and the checkpoint")
    parser.add_argument("--steps", type=int, default=STEPS, help="of learning")
    parser.add_argument("--hardening", type=int, default=HARDENING_STEPS, help="steps of hardening")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=inf, help="pause after so long")
    try:
        train(**vars(parser.parse_args()))
    except (BeizError, OSError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last checkpoint.", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
