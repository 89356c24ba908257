import io
import zipfile

import pytest
from fixtures.workbooks import workbook
from hypothesis import given, settings
from hypothesis import strategies as st

from beiz import BeizError
from beiz.sheets.coiffeur.reading import read_sheet
from beiz.sheets.grid import MAX_BYTES, BadSheet

CLEAN = """Contract,Factor,Vreni,Sepp,Rüedi
Acorns,1,88,104,Match
Roses,1,71+,71,40
Slalom,2,,0*,96
"""
LINES = [line.split(",") for line in CLEAN.splitlines()]


def read(text, **options):
    return read_sheet(text if isinstance(text, bytes) else text.encode(), **options)


def csv(lines, separator=","):
    return "\n".join(separator.join(line) for line in lines)


def test_the_example_sheet():
    result = read(CLEAN).result()
    assert result["totals"] == [-1, -1, 2]
    assert result["cells"] == {
        "acorns": [88, 104, 257],
        "roses": [71, 71, 40],
        "slalom": [None, 0, 96],
    }
    assert result["sweeps"] == [{"row": "acorns", "side": 2, "kind": "match"}]
    assert result["names"] == ["Vreni", "Sepp", "Rüedi"]


AS_PEOPLE_SAVE_IT = {
    "semicolons": csv(LINES, ";").replace("88", "88,0"),
    "tabs": csv(LINES, "\t"),
    "excel's hint": "sep=;\r\n" + csv(LINES, ";"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "windows-1252": CLEAN.encode("cp1252"),
    "utf-16": csv(LINES, "\t").encode("utf-16"),
    "utf-16, unmarked": CLEAN.encode("utf-16-le"),
    "old line ends": CLEAN.replace("\n", "\r"),
    "letter case": CLEAN.replace("Acorns", "ACORNS").replace("Match", "mAtSch"),
    "stray spaces": CLEAN.replace(",", " ,\u00a0").replace("71+", "71 +"),
    "empty rows and columns": "\n\n"
    + csv(["", *line, ""] for line in LINES).replace("\n", "\n,,\n"),
    "a title": "Jassabend im Rössli,12.3.2026,Tisch 2\nCoiffeur\n\n" + CLEAN,
    "totals": CLEAN + "Match,,-1,−1,+2\nTotal,,-1,-1,2.0\n",
    "another word for the total": CLEAN + "Endsumme,4,-1,-1,2\n",
    "a total with no name": CLEAN + ",,-1,-1,2\n",
    "decimals": CLEAN.replace("88", "88.0").replace(",2,", ",2.00,"),
    "other digits": CLEAN.replace("88", "۸۸").replace("96", "９６"),
    "rows in any order": csv([LINES[0], *LINES[:0:-1]]),
    "players as rows": csv(zip(*LINES, strict=True)),
    "no factors": csv([line[0], *line[2:]] for line in LINES),
    "factors first": csv([line[1], line[0], *line[2:]] for line in LINES),
    "times signs": CLEAN.replace(",1,", ",1x,").replace(",2,", ",×2,"),
    "factors with no title": CLEAN.replace("Factor", ""),
    "factors under a short title": CLEAN.replace("Factor", "Wert"),
    "factors before the names": "Spiel,Vreni,Sepp,Rüedi\n"
    + csv([f"{line[1]}x {line[0]}", *line[2:]] for line in LINES[1:]),
    "suit signs": CLEAN.replace("Acorns", "♣").replace("Roses", "♠\ufe0f"),
    "no corner": CLEAN.replace("Contract", ""),
    "trumpf as the corner": CLEAN.replace("Contract,Factor", "Trumpf,Faktor"),
    "swiss german": CLEAN.replace("Acorns", "Eichle").replace("Slalom", "Zick-Zack"),
    "french": CLEAN.replace("Acorns", "Trèfle").replace("Roses", "Roses / Pique"),
    "italian": CLEAN.replace("Acorns", "ghiande").replace("Roses", "rose"),
    "a match as its number": CLEAN.replace("Match", "257"),
    "the cut's loser": CLEAN.replace("71+,71", "71,71–"),
    "xlsx": workbook([["Notes"]], LINES),
}


@pytest.mark.parametrize("sheet", AS_PEOPLE_SAVE_IT.values(), ids=AS_PEOPLE_SAVE_IT)
def test_peoples_own_sheets_read_like_clean_ones(sheet):
    assert read(sheet).result() == read(CLEAN).result()
    assert read(sheet).remarks == []


def test_players_may_be_called_like_rows():
    sheet = CLEAN.replace("Vreni,Sepp,Rüedi", "Marie,Gustav,Rose")
    assert read(sheet).result()["names"] == ["Marie", "Gustav", "Rose"]
    turned = csv(zip(*(line.split(",") for line in sheet.splitlines()), strict=True))
    assert read(turned.replace("Contract", "Spieler")).result() == read(sheet).result()
    assert read(turned).result() == read(sheet).result()


def test_a_player_may_be_called_like_the_factors():
    result = read("Contract,X,Y,Z\nAcorns,88,50,60\n").result()
    assert (result["names"], result["totals"]) == (["X", "Y", "Z"], [1, -1, 0])


@pytest.mark.parametrize("title", ["", "Zahl"])
def test_times_signs_make_factors_under_any_title(title):
    assert read(f"Spiel,{title},Wir,Ihr\nEicheln,x3,80,90\n").result()["totals"] == [24, 27]


def test_a_single_row_may_lie_either_way():
    turned = read("Player,Bells\nWe,80\nThey,90\n").result()
    assert turned == read("Contract,We,They\nBells,80,90\n").result()


def test_a_slate_may_have_only_jokers():
    assert read("Spiel,Wir,Ihr\nWunsch,80,90\n").result()["totals"] == [56, 63]


@pytest.mark.parametrize("line", ["Rang,,2,2,1", "Datum,12.3.2026", "Ende,23:15"])
def test_ranks_and_dates_below_the_slate_are_notes(line):
    sheet = read(CLEAN + line)
    assert sheet.result() == read(CLEAN).result()
    assert [remark.params["cell"] for remark in sheet.remarks] == ["A5"]


def test_one_word_under_every_name_is_a_note():
    sheet = read(CLEAN.replace("Acorns", ",,Punkte,Punkte,Punkte\nAcorns"))
    assert sheet.result() == read(CLEAN).result()


def test_thousands_may_be_written_the_swiss_way():
    sheet = read(
        "Spiel,A,B,C\nSchellen,1'028,4,8\nTotal,1’028,4,8", preset="three-10", written=True
    )
    assert (sheet.result()["totals"], sheet.remarks) == ([1028, 4, 8], [])


@pytest.mark.parametrize(
    ("names", "rows"),
    [
        ("Joker,Joker", ["joker1", "joker2"]),
        ("Wunsch II,Wunsch I", ["joker2", "joker1"]),
        ("Frei,1. Frei", ["joker2", "joker1"]),
        ("Schälle,Schaelle x3", None),
        ("3×3,Misère", ["tuo", "misere"]),
        ("de haut en bas,dal basso", ["obenabe", "undenufe"]),
    ],
)
def test_row_names(names, rows):
    sheet = "Spiel,A,B\nEicheln,1,2\n" + "".join(f"{name},,\n" for name in names.split(","))
    if rows:
        assert list(read(sheet, preset="teams-12").result()["cells"])[1:] == rows
    else:
        with pytest.raises(BadSheet, match="A3 and A4 both name"):
            read(sheet)


def test_0_is_no_trick_and_207_sets_the_match():
    result = read("Contract,A,B,C\nBells,0,207,Match\n").result()
    assert result["cells"] == {"bells": [0, 207, 207]}
    assert [sweep["kind"] for sweep in result["sweeps"]] == ["no-trick", "match", "match"]


def test_a_tie_that_the_signs_leave_is_undecided():
    result = read("Contract,A,B,C\nBells,70,70+,70\n").result()
    assert (result["totals"], result["undecided"]) == ([0, 1, 0], ["bells"])


def test_written_cells_give_the_lowest_card_points():
    result = read("Contract,We,They\nBells,48,100\nRoses,14,\n", written=True).result()
    assert result["cells"] == {"bells": [120, 257], "roses": [70, None]}
    assert result["totals"] == [62, 100]


def test_many_notes_get_few_warnings():
    remarks = read(CLEAN + "Vreni zahlt, Sepp fährt; Rüedi gibt\n" * 500).remarks
    assert len(remarks) == 6
    assert "A10 to cell A504" in str(remarks[-1])


def test_a_wrong_total_is_a_warning():
    assert list(map(str, read(CLEAN + "Total,,-1,0,2\n").remarks)) == [
        "Cell D5 says '0', but it works out to -1."
    ]


def test_french_suits_with_no_factors_get_a_warning_that_names_them():
    (remark,) = read("Spiel,Wir,Ihr\nKreuz,80,90\nHerz,70,60\n").remarks
    assert "Kreuz ×1, Herz ×4" in str(remark)


@pytest.mark.parametrize(
    ("sheet", "options", "cause"),
    [
        (CLEAN.replace("104", "160"), {}, "D2 holds 160"),
        (CLEAN.replace("104", "10.4"), {}, "D2 holds '10.4'"),
        (CLEAN.replace("104", "1.000"), {}, "D2"),
        (CLEAN.replace("104", "1 4"), {}, "D2"),
        (CLEAN.replace("104", "–"), {}, r"D2.*open cell empty.*struck one as 0\*"),
        (CLEAN.replace("104", "-5"), {}, "D2"),
        (CLEAN.replace("104", "5*"), {}, "D2"),
        (CLEAN.replace("88,104", "257,207"), {}, "C2 and D2"),
        (CLEAN.replace("Acorns,1", "Acrons,"), {}, "A2.*Did you mean Acorns"),
        (CLEAN.replace("Slalom,2", "Banana,"), {}, "A4.*names no row"),
        (CLEAN.replace("Acorns,1", "Banana,"), {}, "A2.*names no row"),
        (CLEAN + "Banana,1,80,,\nbanana,2,70,,", {}, "A5 and A6 both name"),
        (CLEAN + "".join(f"Own {n},1,80,,\n" for n in range(28)), {}, "30 rows.*A32"),
        ("Spiel,A,B\nRosen 3,80,90\n", {}, "A2 has no factor"),
        (CLEAN, {"rules": {"roundin": "none"}}, "Did you mean 'rounding'"),
        (CLEAN.replace("88", "207"), {"rules": {"match_points": 257}}, "C2.*count 257"),
        (CLEAN, {"tens": True}, "C2.*in tens"),
        (CLEAN, {"tens": True, "written": True}, "either"),
        (CLEAN.replace("Slalom", ""), {}, "B4.*no name"),
        (CLEAN.replace("Roses,1", ","), {}, "C3.*no name"),
        (CLEAN.replace("Acorns", ""), {}, "B2.*no name"),
        (CLEAN.replace("Factor", "Zahl"), {}, "B1.*look like factors"),
        (CLEAN.replace("Sepp", ""), {}, "D2.*no player's name"),
        (CLEAN.replace("Slalom,2", "Slalom,0"), {}, "B4.*factor"),
        (csv(LINES[1:]), {}, "names are missing"),
        ("Contract,A,B\nSlalom,1,2\n", {}, "A2 has no factor"),
        ("Contract,A,B,C,D,E\nBells,1,2,3,4,5\n", {}, "2 to 4 sides"),
        ("Contract,A,B\nBells,50,\n", {"written": True}, "B2.*factor 4"),
        (CLEAN, {"written": True}, "played for marks"),
        (CLEAN, {"preset": "teams"}, "has 2 sides"),
        ("", {}, "No Coiffeur slate"),
        (b"\xd0\xcf\x11\xe0\0\0\x81", {}, "neither CSV nor xlsx"),
        ("種目,健,太郎、花子\n鈴,88,\n".encode("shift_jis"), {}, "Save it as CSV UTF-8"),
        ("種目,健,太郎、花子\n鈴,88\n".encode("shift_jis"), {}, "Save it as CSV UTF-8"),
        (workbook(LINES)[:900], {}, "damaged"),
        (workbook(LINES, LINES), {}, "Several tabs"),
        (workbook([*LINES, ["Bells", "1", "=40+4"]]), {}, r"C5 holds '=40\+4'"),
        ("1," * 30_000, {}, "filled cells"),
        (CLEAN.ljust(MAX_BYTES + 1, "\n"), {}, "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_what_is_unclear_is_refused_with_its_cell(sheet, options, cause):
    with pytest.raises(BeizError, match=cause):
        read(sheet, **options)


def test_a_tab_can_be_named():
    assert read(workbook(LINES[:2], LINES), tab="Sheet2").result() == read(CLEAN).result()


def test_a_small_workbook_that_unpacks_past_the_limit_is_refused():
    packed = io.BytesIO(workbook(LINES))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/blank", bytes(MAX_BYTES))
    with pytest.raises(BadSheet, match="5 MB"):
        read(packed.getvalue())


PIECES = st.sampled_from(
    [
        "",
        "Total",
        "Match",
        "Joker",
        "Trumpf",
        "Beiz rules",
        "x [bells]",
        "Factor",
        "0",
        "'",
        '"',
        "+",
    ]
)


@settings(max_examples=400)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 4), PIECES | st.text(max_size=4))))
def test_any_edit_is_scored_or_refused_cleanly(edits):
    lines = [list(line) for line in LINES]
    for line, column, text in edits:
        lines[line][column] = text
    try:
        result = read(csv(lines)).result()
    except BeizError as refusal:
        message = str(refusal)
        assert message.endswith((".", "?"))
    else:
        assert len(result["totals"]) == len(result["names"])
