"""A Ribs deal in a player's record: each bid, its bidder's points, and whether it was made."""

from collections.abc import Iterator

from beiz.games.ribs.trick import Outcome
from beiz.games.ribs.views import DealView
from beiz.room.results.model import Declaration


def declarations(deal: DealView) -> Iterator[Declaration]:
    for trick in deal["tricks"]:
        if (bidder := trick["bidder"]) is not None:
            is_made = trick["outcome"] == Outcome.MADE
            yield Declaration(bidder, str(trick["bid"]), trick["won"][bidder], is_made)
