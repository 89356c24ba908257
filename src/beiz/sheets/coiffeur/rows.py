"""From a sheet's lines to the rows of its rules: their ids, factors and contracts."""

import re
from collections.abc import Iterator, Mapping
from itertools import count

from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.rows import JOKERS, MAX_FACTOR, MAX_ROW_ID, USUAL_CONTRACTS
from beiz.games.errors import quoted
from beiz.games.interfaces import Json
from beiz.i18n.coiffeur.spellings import folded
from beiz.sheets.coiffeur import labels
from beiz.sheets.coiffeur.cells import read_factor
from beiz.sheets.coiffeur.layout import Line
from beiz.sheets.grid import BadSheet, Remark

_LONE_NUMBER = re.compile(r"\D*(\d{1,3})\D*")


def lines_by_id(lines: list[Line]) -> dict[str, Line]:
    """The slate's rows by id. A joker with no number takes the first that is free."""
    stated = {line.label.row for line in lines if not line.label.name}
    named = {line.label.row for line in lines}
    free = (joker for joker in JOKERS if joker not in named)
    rows: dict[str, Line] = {}
    for line in lines:
        label = line.label
        row = label.row
        if row == labels.JOKER and label.contracts is None:
            row = next(free, labels.OWN)
        elif label.name and row in (*rows, *stated):  # "Guschti 5/4" beside "Guschti 4/5"
            label = label._replace(contracts=label.contracts or USUAL_CONTRACTS.get(row))
            row = labels.OWN
        if row == labels.OWN:
            name = label.name or line.name.text
            label = label._replace(contracts=label.contracts or (), name=name)
            row = _new_id(name, {each.casefold() for each in (*named, *rows)})
        twin = rows.get(row) or next(
            (each for each in rows.values() if _is_repeated(each, line)), None
        )
        if twin:
            raise BadSheet(
                "Cells {first} and {second} both name the row {row}.",
                first=twin.name.address,
                second=line.name.address,
                row=twin.label.name or row,
            )
        rows[row] = line._replace(label=label)
    return rows


def rule_rows(rows: Mapping[str, Line], base: Rules) -> list[Json]:
    """The rows as options. `base` gives what the sheet leaves open."""
    usual = {row.id: row for row in base.rows}
    read: list[Json] = [
        {
            "id": row,
            "factor": _factor(row, line, base.preset, usual[row].factor if row in usual else None),
            "contracts": line.label.contracts,
            "name": line.label.name,
        }
        for row, line in rows.items()
    ]
    if all(row in JOKERS and line.label.contracts is None for row, line in rows.items()):
        # With no other row to take contracts from, they allow what the preset's jokers do.
        allowed = tuple(dict.fromkeys(name for row in base.rows for name in row.contracts))
        return [row | {"contracts": allowed} for row in read]
    return read


def stated_factor(line: Line) -> int | None:
    """The factor that the line gives, in its column or in its name."""
    if not line.factor:
        return line.label.factor
    given = read_factor(line.factor.text)
    if given is None or not 1 <= given <= MAX_FACTOR or line.label.factor not in (None, given):
        raise BadSheet(
            "Cell {cell} holds {value}, which is not the row's factor: a whole number from 1"
            " to {limit}.",
            cell=line.factor.address,
            value=quoted(line.factor.text),
            limit=MAX_FACTOR,
        )
    return given


def row_remarks(rows: Mapping[str, Line], rules: Rules) -> Iterator[Remark]:
    """How the names were read, where tables differ or the name is not known."""
    french = []
    for row, line in zip(rules.rows, rows.values(), strict=True):
        place = {"cell": line.name.address, "value": quoted(line.name.text)}
        if line.label.french_suit and stated_factor(line) is None:
            french.append(f"{line.name.text} ×{row.factor}")
        if line.label.guessed and not row.contracts:
            yield Remark(
                "Cell {cell} holds {value}, which is no row that Beiz knows. It was scored as a row"
                " of your own, with factor {factor}.",
                factor=row.factor,
                **place,
            )
        elif line.label.guessed:
            yield Remark(
                "Tables differ on what {value} in cell {cell} means. It was read as {row}, with"
                " factor {factor}.",
                row=_usual_name(line, row.id),
                factor=row.factor,
                **place,
            )
    if french:
        yield Remark(
            "Regions value the French suits differently. These factors were used: {factors}."
            " Add a Factor column if yours differ.",
            factors=", ".join(french),
        )


def _usual_name(line: Line, row: str) -> str:
    if line.label.row in USUAL_CONTRACTS:
        return line.label.row
    families = (contract.partition("-")[0] for contract in line.label.contracts or ())
    return "/".join(dict.fromkeys(families)) or row


def _is_repeated(first: Line, second: Line) -> bool:
    """Whether two rows of the table's own have one name. An export tells them apart by id."""
    return (
        bool(first.label.name)
        and first.name.text.casefold() == second.name.text.casefold()
        and not first.label.row.startswith(labels.JOKER)
    )


def _new_id(name: str, taken: set[str]) -> str:
    words = filter(None, map(folded, re.split(r"[\s/+&,()-]", name)))
    stem = "-".join(words)[: MAX_ROW_ID - 3] or "row"
    ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(each for each in ids if each not in {*taken, *USUAL_CONTRACTS, *JOKERS})


def _factor(row: str, line: Line, preset: str, usual: int | None) -> int:
    if (stated := stated_factor(line)) is not None:
        return stated
    # In "Rosen 3" the number may be the factor, so the preset's must not silently replace it.
    number = _LONE_NUMBER.fullmatch(line.label.name or "")
    if usual is None or (number and int(number[1]) != usual and row not in JOKERS):
        raise BadSheet(
            "The row {row} in cell {cell} has no factor, and the preset {name} has none for it."
            " Add a Factor column, or name another preset.",
            row=line.label.name or row,
            cell=line.name.address,
            name=preset,
        )
    return usual
