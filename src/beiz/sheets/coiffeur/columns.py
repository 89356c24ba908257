"""Telling a slate's columns apart: the factors, the sides, and what stands beside them."""

from beiz.games.errors import quoted
from beiz.i18n.coiffeur.spellings import folded
from beiz.sheets.coiffeur import labels
from beiz.sheets.coiffeur.cells import looks_scored, read_factor, read_number
from beiz.sheets.grid import BadSheet, Cell, LineCells

_USUAL_FACTORS = range(1, 21)


def find_columns(
    header: LineCells, rows: list[LineCells], name_place: int, *, exported: bool
) -> tuple[int, list[int]]:
    """The place of the factors (-1 if there are none), and of each side."""
    places = sorted({place for line in (header, *rows) for place in line} - {name_place})
    columns = {place: [line[place] for line in rows if place in line] for place in places}
    titles = {place: header[place].text if place in header else "" for place in places}
    headed = [place for place in places if _heads_factors(titles[place])]
    implied = [
        place
        for place in places
        if _holds_factors(titles[place], columns[place], after_names=place == name_place + 1)
    ]
    factor, sides = [*headed, *implied, -1][0], []
    for place in places:
        title, cells = titles[place], columns[place]
        ignored = folded(title) in labels.IGNORED_WORDS or title == "#"
        if place == factor or (ignored and not exported):
            continue
        if title and (cells or place > name_place):
            sides.append(place)
        elif not _is_line_numbers(cells):
            _check_no_scores(cells)
    if factor < 0:
        _check_no_factors({header[place]: columns[place] for place in sides})
    return factor, sides


def _heads_factors(title: str) -> bool:
    return folded(title) in labels.FACTOR_WORDS or title == "*"


def _holds_factors(title: str, cells: list[Cell], *, after_names: bool) -> bool:
    """Whether a column holds factors, though its title does not clearly say so."""
    if not _are_small(cells):
        return False
    if folded(title) in labels.FACTOR_WORDS_OR_NAMES:
        return True
    with_times = all(read_number(cell.text) is None for cell in cells)
    return with_times or (after_names and not title and _rise_from_one(cells))


def _are_small(cells: list[Cell]) -> bool:
    return bool(cells) and all(read_factor(cell.text) in _USUAL_FACTORS for cell in cells)


def _rise_from_one(cells: list[Cell]) -> bool:
    """Whether the numbers are small and include 1. No card is worth 1, so they are no points."""
    numbers = {read_factor(cell.text) for cell in cells}
    return _are_small(cells) and {1} < numbers


def _is_line_numbers(cells: list[Cell]) -> bool:
    """Whether the cells count from 0, like pandas' index. From 1, they could be factors."""
    return len(cells) > 1 and [read_number(cell.text) for cell in cells] == [*range(len(cells))]


def _check_no_scores(cells: list[Cell]) -> None:
    if scored := next(filter(looks_scored, cells), None):
        raise BadSheet(
            "Cell {cell} holds {value}, but no player's name or Factor stands before it.",
            cell=scored.address,
            value=quoted(scored.text),
        )


def _check_no_factors(sides: dict[Cell, list[Cell]]) -> None:
    """Factors under a title that we do not know must not be scored as one more player."""
    small = [name for name, cells in sides.items() if _are_small(cells)]
    if len(small) == 1 and len(sides) > 2 and _rise_from_one(sides[small[0]]):
        raise BadSheet(
            "Cell {cell} holds {value}, but its numbers look like factors. If they are, call it"
            " Factor. If it is a player, add a Factor column.",
            cell=small[0].address,
            value=quoted(small[0].text),
        )
