"""The rows of a slate, and reading them from a table's options."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from beiz.games.checks import known_keys, listed, mapping, nearest, one_of, whole_number
from beiz.games.coiffeur.cards import SUITS
from beiz.games.coiffeur.contracts import CONTRACTS, DIRECTIONS, GUSTAVS, SLALOMS, TUOS
from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import Json

MAX_ROWS = 30
MAX_FACTOR = 100
MAX_ROW_ID = 24

JOKERS = ("joker1", "joker2", "joker3")
USUAL_CONTRACTS: dict[str, tuple[str, ...]] = {
    **{name: (name,) for name in (*SUITS, *DIRECTIONS)},
    "slalom": SLALOMS,
    "gustav": GUSTAVS,
    "tuo": TUOS,
    "misere": ("misere",),
    "trump": tuple(SUITS),
    "no-trump": DIRECTIONS,
}

# One word, because an id stands inside an action.
_ROW_ID = re.compile(rf"[^\W_][\w-]{{0,{MAX_ROW_ID - 1}}}")


@dataclass(frozen=True)
class Row:
    """A line of the slate, which every side fills once with one of its contracts."""

    id: str
    factor: int
    contracts: tuple[str, ...]

    def to_json(self) -> Json:
        """The row, spelled out."""
        return {"id": self.id, "factor": self.factor, "contracts": list(self.contracts)}


def read_rows(given: object) -> tuple[Row, ...]:
    """Check a table's rows. A joker that names no contracts allows those of all other rows."""
    rows = [_read_row(mapping("row", row)) for row in listed("rows", given, 1, MAX_ROWS)]
    ids = [row.id.casefold() for row in rows]
    for row in rows:
        if ids.count(row.id.casefold()) > 1:
            raise BadOption("The row {value} is on the slate twice.", value=quoted(row.id))
    on_slate = tuple(name for name in CONTRACTS if any(name in row.contracts for row in rows))
    if not on_slate:
        raise BadOption("A slate needs at least one row that is not a joker.")
    return tuple(row if row.contracts else replace(row, contracts=on_slate) for row in rows)


def _read_row(row: Mapping[str, Any]) -> Row:
    known_keys(row, ("id", "factor", "contracts"))
    name = row.get("id")
    if not isinstance(name, str) or not _ROW_ID.fullmatch(name):
        raise BadOption(
            "A row's id is one word of up to {limit} letters, digits and hyphens, not {value}.",
            limit=MAX_ROW_ID,
            value=quoted(name),
        )
    factor = whole_number(f"{name}.factor", row.get("factor", 1), 1, MAX_FACTOR)
    if row.get("contracts") is not None:
        named = listed(f"{name}.contracts", row["contracts"], 1, len(CONTRACTS))
        contracts = dict.fromkeys(one_of("contract", each, CONTRACTS) for each in named)
        return Row(name, factor, tuple(contracts))
    if name in USUAL_CONTRACTS or name in JOKERS:
        return Row(name, factor, USUAL_CONTRACTS.get(name, ()))
    if meant := nearest(name, (*USUAL_CONTRACTS, *JOKERS)):
        raise BadOption(
            "The row {value} must list its contracts. Or did you mean {meant}?",
            value=quoted(name),
            meant=quoted(meant),
        )
    raise BadOption("The row {value} must list its contracts.", value=quoted(name))
