"""The kinds of decision in Ribs."""

from beiz.games.interfaces import Json
from beiz.games.ribs.views import RibsTurn

THEMES: tuple[str, ...] = ("bidding", "ribs", "answers")
PUZZLE_TABLE: Json = {"players": 4}
_BY_VERB = {"bid": "bidding", "pass": "bidding", "ribs": "ribs"}


def theme_of(view: RibsTurn) -> str:
    """A fold counts as an answer."""
    return _BY_VERB.get(view["legal_actions"][0].split()[0], "answers")


def points_lost(_view: RibsTurn, loss: float, _cost: float) -> float:
    """Points of the deal's score."""
    return loss
