"""A slate's columns: their headings, on one line or two, and which of them holds the factors."""

from dataclasses import dataclass
from functools import cached_property

from beiz.games.errors import quoted
from beiz.i18n.coiffeur.spellings import folded
from beiz.sheets.coiffeur import labels
from beiz.sheets.coiffeur.cells import is_match, read_factor, read_figure, read_number
from beiz.sheets.coiffeur.formulas import MATCH, Figures
from beiz.sheets.grid import BadSheet, Cell, LineCells

_USUAL_FACTORS = range(1, 21)
_GENERIC_WORDS = labels.POINTS_WORDS | labels.DERIVED_WORDS


@dataclass(frozen=True, eq=False)
class Column:
    """A column beside the rows' names, with a cell or None for each row of the slate."""

    place: int
    title: Cell | None
    cells: list[Cell | None]

    @cached_property
    def filled(self) -> list[Cell]:
        """The cells that hold something."""
        return [cell for cell in self.cells if cell]

    @cached_property
    def figures(self) -> Figures:
        """The number in each cell that has one."""
        return [cell and (MATCH if is_match(cell) else read_figure(cell)) for cell in self.cells]

    @cached_property
    def numbers(self) -> list[float]:
        """The numbers alone."""
        return [figure for figure in self.figures if figure is not None]

    @cached_property
    def word(self) -> str:
        """The heading, folded."""
        return folded(self.title.text) if self.title else ""

    @property
    def first_cell(self) -> Cell:
        """The cell by which a message names the column."""
        return self.title or self.filled[0]


@dataclass(frozen=True)
class Header:
    """The line of headings, and the one above it, in which a merged cell may span several."""

    lower: LineCells
    upper: LineCells

    def title(self, place: int) -> Cell | None:
        """The heading of the column at `place`."""
        above = self.upper.get(place)
        return above if _heads_factors(above) else self.lower.get(place) or above


def read_header(line: LineCells, above: LineCells, name_place: int) -> Header:
    """`line` as the header, with the line `above` unless that is only a title."""
    lower, upper = (
        {place: cell for place, cell in each.items() if place != name_place}
        for each in (line, above)
    )
    words = [folded(cell.text) for cell in lower.values()]
    belongs = (
        len(set(words)) < len(words)
        or not _GENERIC_WORDS.isdisjoint(words)
        or any(_heads_factors(cell) for cell in upper.values())
        or (
            name_place not in line and folded(_text(above.get(name_place))) in labels.CONTRACT_WORDS
        )
    )
    return Header(lower, upper if belongs else {})


def find_columns(header: Header, rows: list[LineCells], name_place: int) -> list[Column]:
    """Every column that has a heading, or a cell in one of `rows`."""
    places = {place for line in (header.lower, *rows) for place in line} - {name_place}
    return [
        Column(place, header.title(place), [line.get(place) for line in rows])
        for place in sorted(places)
    ]


def factor_column(columns: list[Column], name_place: int) -> Column | None:
    """The column of factors, by its heading or else by its cells."""
    headed = (column for column in columns if _heads_factors(column.title))
    implied = (column for column in columns if _holds_factors(column, name_place))
    return next(headed, None) or next(implied, None)


def check_no_factors(sides: list[Column]) -> None:
    """Factors under a title that we do not know must not be passed over, or scored as a player."""
    small = [column for column in sides if _are_small(column.filled)]
    if len(small) != 1 or len(sides) <= 2 or small[0].word in labels.NOTE_WORDS:
        return
    if (title := small[0].title) and _rise_from_one(small[0].filled):
        raise BadSheet(
            "Cell {cell} holds {value}, but its numbers look like factors. If they are, call it"
            " Factor. If it is a player, add a Factor column.",
            cell=title.address,
            value=quoted(title.text),
        )


def side_names(header: Header, sides: list[Column], others: list[Column]) -> list[Cell]:
    """Each side's name: its heading, or the merged cell above or before it."""
    words = {side.word or _text(side.title) for side in sides}
    titles = [side.title for side in sides if side.title]
    are_generic = words <= _GENERIC_WORDS or not words.isdisjoint(labels.POINTS_WORDS)
    if len(titles) < len(sides) or len(words) < len(sides) or are_generic:
        first = min(column.place for column in (*sides, *others))
        for line in (header.upper, header.lower):
            if names := _spanning(line, sides, first):
                return names
    for side in sides:
        if not side.title:
            raise BadSheet(
                "Cell {cell} holds {value}, but no player's name or Factor stands before it.",
                cell=side.first_cell.address,
                value=quoted(side.first_cell.text),
            )
    if len(sides) > 2 and 2 * len(words) <= len(sides):
        raise BadSheet(
            "The heading {value} in cell {cell} is repeated, and it is not clear which columns hold"
            " card points. Keep one column for each side, under its name.",
            cell=titles[0].address,
            value=quoted(titles[0].text),
        )
    return [title._replace(text=_without_unit(title.text)) for title in titles]


def _spanning(line: LineCells, sides: list[Column], first: int) -> list[Cell] | None:
    """The cells of `line` that span one side each. A name stands at either end of its span."""
    places = sorted(place for place in line if place >= first)
    before = [max((at for at in places if at <= side.place), default=None) for side in sides]
    after = [min((at for at in places if at >= side.place), default=None) for side in sides]
    for found in (before, after):
        names = [line[place] for place in found if place is not None]
        if len({name.text for name in names}) == len(sides):
            return names
    return None


def _without_unit(name: str) -> str:
    """Takes the word for points out of a heading such as "Punkte Wir"."""
    words = name.split(" ")
    return " ".join(word for word in words if folded(word) not in labels.POINTS_WORDS) or name


def _text(cell: Cell | None) -> str:
    return cell.text if cell else ""


def _heads_factors(title: Cell | None) -> bool:
    return folded(_text(title)) in labels.FACTOR_WORDS - labels.DERIVED_WORDS or _text(title) == "*"


def _holds_factors(column: Column, name_place: int) -> bool:
    """Whether a column holds factors, though its title does not clearly say so."""
    if not _are_small(column.filled):
        return False
    beside_names = abs(column.place - name_place) == 1
    if column.word in labels.FACTOR_WORDS | labels.FACTOR_WORDS_OR_NAMES:
        return beside_names or _rise_from_one(column.filled)
    if all(read_figure(cell) is None for cell in column.filled):  # each has a times sign
        return True
    return column.place == name_place + 1 and not column.title and _rise_from_one(column.filled)


def _are_small(cells: list[Cell]) -> bool:
    return bool(cells) and all(read_factor(cell.text) in _USUAL_FACTORS for cell in cells)


def _rise_from_one(cells: list[Cell]) -> bool:
    """Whether the numbers are small and include 1. No card is worth 1, so they are no points."""
    return _are_small(cells) and {1} < {read_factor(cell.text) for cell in cells}


def is_line_numbers(column: Column) -> bool:
    """Whether the cells count from 0, like pandas' index. From 1, they could be factors."""
    numbers = [read_number(cell.text) for cell in column.filled]
    return not column.title and len(numbers) > 1 and numbers == [*range(len(numbers))]
