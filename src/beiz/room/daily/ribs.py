"""The daily Ribs: four players for chips, so that every table plays the same number of deals."""

from collections.abc import Sequence
from typing import Any

PLAYERS = 4
RULES: dict[str, Any] = {"chips": True, "chip_deals": 6}


def score(totals: Sequence[int], side: int) -> int:
    """The chips won."""
    return totals[side]
