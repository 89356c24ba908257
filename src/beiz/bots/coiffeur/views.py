"""A view, read back into the rules' own objects."""

import json
from functools import lru_cache

from beiz.games.coiffeur.options import Rules, read_rules
from beiz.games.interfaces import View

Cells = tuple[tuple[int | None, ...], ...]


def rules_of(view: View) -> Rules:
    return _read_rules(view["players"], json.dumps(view["rules"]))


def cells_of(view: View, rules: Rules) -> Cells:
    """The slate's cells, by row and side."""
    return tuple(tuple(view["standing"]["cells"][row.id]) for row in rules.rows)


@lru_cache(maxsize=256)
def _read_rules(players: int, options: str) -> Rules:
    return read_rules(players, json.loads(options))
