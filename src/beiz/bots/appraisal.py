"""A bot's evaluation of one action, on which hints and reviews are built."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Appraisal:
    """An action, judged from the mover's view alone.

    `points` is what the mover's side can expect from this deal: card points in Coiffeur, the
    deal's score in Ribs. `worth` is what the bot maximises, in the standing's own unit (written
    points, marks, games or chips). Each `noise` is the standard error of the difference from the
    best action. `keep_cost`, for a declaration, is the worth given up by spending its row.
    """

    action: str
    points: float
    points_noise: float
    worth: float
    worth_noise: float
    keep_cost: float | None = None
