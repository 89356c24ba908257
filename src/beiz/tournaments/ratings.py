"""How one game changes its players' ratings: OpenSkill's Bradley-Terry model, on Elo's scale.

docs/players.md explains the method, and benchmarks/strength/ratings.py measures its figures.
"""

import json
import math
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from openskill.models import BradleyTerryFull

BOT_RATINGS = Path(__file__).with_name("bot_ratings.json")
ODDS_SCALE = 400 / math.log(10)  # a side that leads by 400 finishes ahead ten times as often
DRIFT = 5.0  # how far a person's strength is taken to wander between two games
# With both, the simulated players' ratings are within about 100 of their strength.
PROVISIONAL_GAMES, SETTLED_ERROR = 20, 100


class Rating(NamedTuple):
    mu: float  # the estimate
    sigma: float  # its standard error


NEWCOMER = Rating(1500.0, 250.0)
# OpenSkill's own gamma keeps sigma large, and simulated ratings then settled far later.
_MODEL = BradleyTerryFull(beta=ODDS_SCALE / math.sqrt(2), tau=DRIFT, gamma=lambda *_: 1.0)


def rate(
    ratings: Sequence[Rating], totals: Sequence[float], winners: Collection[int]
) -> list[Rating]:
    """The ratings after a game, by seat. Seat `s` plays for side `s % len(totals)`.

    The winners come first, then the others by their totals. Sides that are level tie.
    """
    sides = len(totals)
    standings = [(side in winners, total) for side, total in enumerate(totals)]
    ranks = [1.0 + sum(other > own for other in standings) for own in standings]
    teams = [[_MODEL.rating(*rating) for rating in ratings[side::sides]] for side in range(sides)]
    rated = _MODEL.rate(teams, ranks=ranks)
    by_seat = (rated[seat % sides][seat // sides] for seat in range(len(ratings)))
    return [Rating(one.mu, one.sigma) for one in by_seat]


def is_provisional(games: int, sigma: float) -> bool:
    """Games against far weaker or stronger opponents tell little, so their number is not enough."""
    return games < PROVISIONAL_GAMES or sigma > SETTLED_ERROR


def bot_rating(game: str, level: str) -> Rating | None:
    """A bot's fixed rating, if it has been measured."""
    measured = _measured_bots().get(game, {}).get(level)
    return Rating(measured["rating"], 0.0) if measured else None


@cache
def _measured_bots() -> dict[str, dict[str, dict[str, float]]]:
    bots: dict[str, dict[str, dict[str, float]]] = json.loads(BOT_RATINGS.read_bytes())
    return bots
