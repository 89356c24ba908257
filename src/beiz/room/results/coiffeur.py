"""A Coiffeur deal in a player's record: the points written for it, and whether it was a match."""

from collections.abc import Iterator

from beiz.games.coiffeur.views import DealView
from beiz.room.results.model import Declaration


def declarations(deal: DealView) -> Iterator[Declaration]:
    declarer, contract = deal["declarer"], deal["contract"]
    if declarer is not None and contract is not None:
        yield Declaration(declarer, contract, deal["written"], deal["sweep"] == "match")
