"""The daily Coiffeur: the short slate in teams, which is six deals."""

from collections.abc import Sequence
from typing import Any

PLAYERS = 4
RULES: dict[str, Any] = {"preset": "teams-short"}


def score(totals: Sequence[int], side: int) -> int:
    """The lead over the other team, since good defence shows only in their total."""
    return totals[side] - totals[1 - side]
