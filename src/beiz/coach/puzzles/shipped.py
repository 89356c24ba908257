"""The sets of puzzles that come with Beiz. `python -m beiz.lab.puzzles` makes them."""

import json
from functools import cache
from pathlib import Path

from beiz.coach.puzzles.model import Puzzle

FOLDER = Path(__file__).parent / "sets"


@cache
def puzzles(game: str) -> dict[str, Puzzle]:
    """A game's set by id, sorted by theme and then by difficulty."""
    lines = (FOLDER / f"{game}.jsonl").read_text(encoding="utf-8").splitlines()
    return {each.id: each for each in (Puzzle.from_json(json.loads(line)) for line in lines)}
