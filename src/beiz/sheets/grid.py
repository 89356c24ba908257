"""A sheet as bare text: the cells that hold something, each with its address."""

from typing import NamedTuple

from beiz.games.errors import BeizError

MAX_BYTES = 5_000_000
MAX_CELLS = 20_000


class BadSheet(BeizError):
    """A sheet cannot be read, or could be read in more than one way."""

    code = "bad-sheet"


class Remark(BeizError):
    """A warning about a sheet that could be read. It is returned, never raised."""

    code = "sheet-remark"


class Cell(NamedTuple):
    """A cell's text, and its place counted from 0."""

    line: int
    column: int
    text: str

    @property
    def address(self) -> str:
        """The place as a spreadsheet shows it, such as C4."""
        letters, column = "", self.column + 1
        while column:
            column, letter = divmod(column - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.line + 1}"


Grid = list[Cell]
LineCells = dict[int, Cell]  # the cells of one line, by their place in it
Lines = list[list[str | float | None]]


def add_cell(grid: Grid, line: int, column: int, text: str) -> None:
    """Keep a cell, unless it is blank."""
    if text := text.strip().strip("\u200b\u200e\u200f\ufeff").strip():
        grid.append(Cell(line, column, text))
    if len(grid) > MAX_CELLS:
        raise too_many_cells()


def too_large() -> BadSheet:
    """The error for a file past the limit."""
    return BadSheet(
        "A sheet may take at most {limit} MB, packed or unpacked.", limit=MAX_BYTES // 10**6
    )


def too_many_cells() -> BadSheet:
    """The error for a file with far too many cells to be a slate."""
    return BadSheet("A sheet may have at most {limit} filled cells.", limit=MAX_CELLS)
