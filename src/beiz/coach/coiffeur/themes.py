"""The kinds of decision in Coiffeur."""

from beiz.coach.coiffeur.thresholds import worth_of_a_point
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.games.interfaces import Json

THEMES: tuple[str, ...] = ("declaring", "leading", "following")
PUZZLE_TABLE: Json = {"preset": "teams"}  # as in the lesson


def theme_of(view: CoiffeurTurn) -> str:
    """A pass counts as declaring."""
    deal = view["deal"]
    if not deal["contract"]:
        return "declaring"
    return "following" if deal["trick"] and deal["trick"]["cards"] else "leading"


def points_lost(view: CoiffeurTurn, loss: float, cost: float) -> float:
    """A contract is measured by its cost, since its points say little without its row."""
    return loss if view["deal"]["contract"] else cost / worth_of_a_point(view["rules"])
