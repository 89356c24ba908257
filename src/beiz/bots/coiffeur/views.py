"""Reading the rules, the slate and the declaration from a view."""

import json
from functools import lru_cache
from typing import NamedTuple

from beiz.games.coiffeur.options import Rules, read_rules
from beiz.games.coiffeur.views import CoiffeurTurn, CoiffeurView, OpenTrickView

Cells = tuple[tuple[int | None, ...], ...]


class Declared(NamedTuple):
    """The fields that a deal's view has only once a contract is declared."""

    declarer: int
    row: str
    contract: str
    trick: OpenTrickView


def declared_in(view: CoiffeurTurn) -> Declared:
    """The declaration and the running trick, for a view in which cards are being played."""
    deal = view["deal"]
    assert deal["declarer"] is not None
    assert deal["row"] is not None
    assert deal["contract"] is not None
    assert deal["trick"] is not None
    return Declared(deal["declarer"], deal["row"], deal["contract"], deal["trick"])


def rules_of(view: CoiffeurView | CoiffeurTurn) -> Rules:
    """The table's rules. Each set of them is parsed only once."""
    return _read_rules(view["players"], json.dumps(view["rules"]))


def cells_of(view: CoiffeurView | CoiffeurTurn, rules: Rules) -> Cells:
    """The slate's cells, by row and side."""
    return tuple(tuple(view["standing"]["cells"][row.id]) for row in rules.rows)


@lru_cache(maxsize=256)
def _read_rules(players: int, options: str) -> Rules:
    return read_rules(players, json.loads(options))
