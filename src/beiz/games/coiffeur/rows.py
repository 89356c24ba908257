"""The rows of a slate, and reading them from a table's options."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from beiz.games.checks import known_keys, listed, mapping, nearest, one_of, short_text, whole_number
from beiz.games.coiffeur.cards import SUITS
from beiz.games.coiffeur.contracts import CONTRACTS, DIRECTIONS, GUSTAVS, SLALOMS, TUOS
from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import Json

MAX_ROWS = 30
MAX_FACTOR = 100
MAX_ROW_ID = 24
MAX_ROW_NAME = 60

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
    """A line of the slate, which every side fills once with one of its contracts.

    A row without contracts is only scored: it is played with real cards, in a way that we do not
    know. `name` is what the table calls the row, if that is not its usual name.
    """

    id: str
    factor: int
    contracts: tuple[str, ...]
    name: str | None = None

    def to_json(self) -> Json:
        """The row, spelled out."""
        spelled = {"id": self.id, "factor": self.factor, "contracts": list(self.contracts)}
        return spelled | {"name": self.name} if self.name else spelled


def read_rows(given: object) -> tuple[Row, ...]:
    """Check a table's rows. A joker that names no contracts allows those of all other rows."""
    saved = [mapping("row", row) for row in listed("rows", given, 1, MAX_ROWS)]
    rows = [_read_row(row) for row in saved]
    ids = [row.id.casefold() for row in rows]
    for row in rows:
        if ids.count(row.id.casefold()) > 1:
            raise BadOption("The row {value} is on the slate twice.", value=quoted(row.id))
    jokers = {row["id"] for row in saved if row["id"] in JOKERS and row.get("contracts") is None}
    if len(jokers) == len(rows):
        raise BadOption("A slate needs at least one row that is not a joker.")
    on_slate = tuple(name for name in CONTRACTS if any(name in row.contracts for row in rows))
    return tuple(replace(row, contracts=on_slate) if row.id in jokers else row for row in rows)


def _read_row(row: Mapping[str, Any]) -> Row:
    known_keys(row, ("id", "factor", "contracts", "name"))
    row_id, name = row.get("id"), row.get("name")
    if not isinstance(row_id, str) or not _ROW_ID.fullmatch(row_id):
        raise BadOption(
            "A row's id is one word of up to {limit} letters, digits and hyphens, not {value}.",
            limit=MAX_ROW_ID,
            value=quoted(row_id),
        )
    return Row(
        row_id,
        whole_number(f"{row_id}.factor", row.get("factor", 1), 1, MAX_FACTOR),
        _read_contracts(row_id, row.get("contracts")),
        None if name is None else short_text(f"{row_id}.name", name, MAX_ROW_NAME),
    )


def _read_contracts(row_id: str, given: object) -> tuple[str, ...]:
    if given is not None:
        named = listed(f"{row_id}.contracts", given, 0, len(CONTRACTS))
        return tuple(dict.fromkeys(one_of("contract", each, CONTRACTS) for each in named))
    if row_id in USUAL_CONTRACTS or row_id in JOKERS:
        return USUAL_CONTRACTS.get(row_id, ())
    if meant := nearest(row_id, (*USUAL_CONTRACTS, *JOKERS)):
        raise BadOption(
            "The row {value} must list its contracts. Or did you mean {meant}?",
            value=quoted(row_id),
            meant=quoted(meant),
        )
    raise BadOption("The row {value} must list its contracts.", value=quoted(row_id))
