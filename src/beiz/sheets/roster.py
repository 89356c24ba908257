"""Reading a list of names, as it is pasted or kept in a spreadsheet."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from beiz.games.checks import one_line
from beiz.sheets import csv_files
from beiz.sheets.grid import MAX_BYTES, BadSheet, Cell, Grid, too_large

EVERY_CELL = "all"  # in place of a column's id
SAMPLE_SIZE, MOST_COLUMNS_OFFERED = 3, 20
# Headings, as `_heading` writes them. Beside a first name, "Name" and "Nom" mean the last name.
_FIRST_NAME = {"firstname", "givenname", "forename", "vorname", "prenom", "名"}
_LAST_NAME = {"lastname", "surname", "familyname", "nachname", "familienname", "nomdefamille"}
_LAST_NAME |= {"cognome", "姓", "نامخانوادگی"}
_NAME = {"name", "names", "namen", "fullname", "nom", "noms", "nome", "nomi", "نام", "名前", "氏名"}
_NAME |= {
    "player",
    "players",
    "member",
    "members",
    "spieler",
    "spielerin",
    "mitglied",
    "mitglieder",
}
_NAME |= {"teilnehmer", "joueur", "joueurs", "membre", "membres", "giocatore", "giocatori", "soci"}
_NAME |= {"namevorname", "vornamename", "nomprenom", "prenomnom", "nomeecognome", "cognomeenome"}
_LIST_MARK = re.compile(r"^(\d{1,4}[.)]\s*|[-–*]\s+|•\s*)(?=\D)")
_NO_NAME = re.compile(r"^#|^```|:$")  # a comment, a code fence, or a title such as "Present:"

Column = dict[int, Cell]  # by line


class WhichColumn(BadSheet):
    """The names could be in several columns. `params["columns"]` lists them."""

    code = "which-column"


def read_names(data: bytes, chosen: Sequence[str], longest: int, most: int) -> list[str]:
    """The names in a text, CSV or xlsx file. Those of the `chosen` columns are joined line by line.

    With none chosen, the headings decide, or there must be only one column or line of names.
    """
    columns, headings = _columns(data)
    if not columns:
        raise BadSheet("There are no names in this.")
    wanted = list(chosen) or _obvious(columns, headings)
    if wanted == [EVERY_CELL]:
        names = [[cell] for cell in sorted(it for own in columns.values() for it in own.values())]
    elif wanted and columns.keys() >= set(wanted):
        lines = sorted({line for column in wanted for line in columns[column]})
        names = [[columns[it][line] for it in wanted if line in columns[it]] for line in lines]
    else:
        offered = [
            {"id": column, "sample": [it.text[:longest] for it in own.values()][:SAMPLE_SIZE]}
            for column, own in list(columns.items())[:MOST_COLUMNS_OFFERED]
        ]
        raise WhichColumn("The names could be in several columns. Choose.", columns=offered)
    if len(names) > most:
        raise BadSheet("A club has at most {limit} members.", limit=most)
    return [name for cells in names if (name := _name(cells, longest))]


def name_key(name: str) -> str:
    """Equal for two ways of typing one name."""
    return unicodedata.normalize("NFKC", one_line(name)).casefold()


def _columns(data: bytes) -> tuple[dict[str, Column], dict[str, str]]:
    """The columns that could hold names, below any line of headings, and those headings."""
    columns, headings = {}, {}
    for prefix, grid in _grids(data).items():
        top = _line_of_headings(grid)
        found: dict[str, Column] = defaultdict(dict)
        for cell in grid:
            column = prefix + cell.address.rstrip("0123456789")
            if cell.line == top:
                headings[column] = _heading(cell)
            elif cell.line > top:
                found[column][cell.line] = cell
        for column, cells in sorted(found.items()):
            if 2 * sum(_could_be_a_name(cell.text) for cell in cells.values()) > len(cells):
                columns[column] = cells
    return columns, {column: headings[column] for column in columns if column in headings}


def _grids(data: bytes) -> dict[str, Grid]:
    """Each tab's cells, under the prefix of its columns' ids."""
    if len(data) > MAX_BYTES:
        raise too_large()
    if data.startswith(b"PK\x03\x04"):
        from beiz.sheets import xlsx_files  # openpyxl is slow to import

        tabs = {name: grid for name, grid in xlsx_files.tabs(data).items() if grid}
        return {f"{name}!" if len(tabs) > 1 else "": grid for name, grid in tabs.items()}
    # One name alone has no line end, by which text is told from other bytes.
    return {"": csv_files.read(data if b"\0" in data else data + b"\n", _tidiness)}


def _tidiness(grid: Grid) -> tuple[int, int]:
    """The separator that splits the most lines wins. A comma can be part of a name."""
    commas = sum("," in cell.text for cell in grid)
    return len({cell.line for cell in grid if cell.column}), commas


def _line_of_headings(grid: Grid) -> int:
    """-1 if there is none. Of a title such as "Members" and the headings below it, the latter."""
    known = _FIRST_NAME | _LAST_NAME | _NAME
    above = [it for it in grid if it.line < 10 and (_heading(it) in known or it.text == "sep=")]
    return max((it.line for it in above), default=-1)


def _obvious(columns: dict[str, Column], headings: dict[str, str]) -> list[str]:
    first, last, plain = (
        [column for column, heading in headings.items() if heading in words]
        for words in (_FIRST_NAME, _LAST_NAME, _NAME)
    )
    headed = [*first, *plain, *last]
    is_one_name = max(map(len, (first, last, plain))) == 1 and not (first and last and plain)
    if is_one_name and len({column.rpartition("!")[0] for column in headed}) == 1:
        return headed
    if len(columns) == 1:
        return list(columns)
    lines = {line for cells in columns.values() for line in cells}
    return [EVERY_CELL] if len(lines) == 1 and not headings else []


def _heading(cell: Cell) -> str:
    """Only its letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell.text.casefold())))


def _could_be_a_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and "@" not in text[1:]


def _name(cells: list[Cell], longest: int) -> str:
    name = unicodedata.normalize("NFC", one_line(" ".join(cell.text for cell in cells)))
    name = "" if _NO_NAME.search(name) else _LIST_MARK.sub("", name)
    if len(name) > longest:
        raise BadSheet(
            "The name in line {line} has more than {limit} characters.",
            line=cells[0].line + 1,
            limit=longest,
        )
    return name
