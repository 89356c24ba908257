"""A real-card evening's entries, folded into a result. docs/slate.md describes the format.

May import `beiz.games` and `beiz.plugins`. The slate page does the same, and is tested against it.
"""

from beiz.evenings.scoring import Outcome, score

__all__ = ["Outcome", "score"]
