"""`beiz.evaluate`: a hint for a view that a program passes in."""

from beiz.bots.view_check import check_turn
from beiz.coach.hints import hint
from beiz.games.chance import Seed
from beiz.games.interfaces import Json, View
from beiz.games.sampling import check_position


def evaluate(view: View, *, seed: Seed | None = None) -> list[Json]:
    """The expert's choices for the seat to move, best first, as in a hint.

    It sees only the view. With a seed, the same view gives the same figures. Raises `BeizError`
    if the view is not that of the seat to move, or if no game could have given it.
    """
    check_turn(view)
    check_position(view)
    return list(hint(view, seed)["choices"])
