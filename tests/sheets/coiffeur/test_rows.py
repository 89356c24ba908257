import pytest
from fixtures.paths import CASES

from beiz.games.coiffeur.contracts import GUSTAVS, SLALOMS
from beiz.sheets.coiffeur.reading import read_sheet

BOTH_WAYS = ("obenabe", "undenufe")


def read(*names):
    lines = "".join(f"{name};{factor};80;90\n" for factor, name in enumerate(names, 1))
    return read_sheet(f"Jass;Faktor;Wir;Ihr\n{lines}".encode())


def test_the_sample_sheet():
    sheet = read_sheet((CASES / "sheet-row-names.csv").read_bytes())
    assert (sheet.slate.totals(), sheet.remarks) == ([55, 58], [])


@pytest.mark.parametrize(
    ("name", "row", "contracts"),
    [
        ("Obe/Onde", "no-trump", BOTH_WAYS),
        ("Obe-Unde", "no-trump", BOTH_WAYS),
        ("Obenabe oder Undenufe", "no-trump", BOTH_WAYS),
        ("de haut en bas ou de bas en haut", "no-trump", BOTH_WAYS),
        ("Slalom/Gusti", "slalom-gusti", (*SLALOMS, *GUSTAVS)),
        ("Eichle + Rose", "eichle-rose", ("acorns", "roses")),
        ("♦/♥", "row", ("shields", "bells")),
        ("Guschti 5/4", "gustav", GUSTAVS),
        ("Slalom (Start frei)", "slalom", SLALOMS),
        ("Slalom oben", "slalom", SLALOMS),
        ("Trumpf Rosen", "roses", ("roses",)),
        ("1. Schilten", "shields", ("shields",)),
        ("Oma's Liebling [roses bells]", "omas-liebling", ("roses", "bells")),
    ],
)
def test_names_that_join_contracts_or_carry_a_note(name, row, contracts):
    sheet = read(name)
    (found,) = sheet.slate.rules.rows
    assert (found.id, found.contracts, sheet.remarks) == (row, contracts, [])


@pytest.mark.parametrize(
    "names", [("Tannenbaum", "Rosen"), ("Rosen", "Tannenbaum"), ("Tannenbaum", "Emmentaler")]
)
def test_an_unknown_row_with_a_factor_is_the_tables_own(names):
    sheet = read(*names)
    row = sheet.slate.rules.rows[names.index("Tannenbaum")]
    assert (row.name, row.contracts, sheet.slate.totals()) == ("Tannenbaum", (), [24, 27])
    assert "'Tannenbaum', which is no row that Beiz knows" in str(sheet.remarks[0])


def test_an_own_row_may_be_open_or_have_its_factor_in_its_name():
    sheet = read_sheet(b"Jass;Faktor;Wir;Ihr\nRosen;2;80;90\nTannenbaum;3;;\n")
    assert sheet.result()["winners"] == []
    sheet = read_sheet(b"Jass;Wir;Ihr\nRosen;80;90\nTannenbaum x5;Match;60\n")
    assert sheet.slate.totals() == [141, 48]


def test_tutti_and_mery_say_how_they_were_read_and_may_share_a_slate():
    sheet = read("Gusti", "Tutti", "Mery", "Guschti 4/5")
    assert sheet.slate.totals() == [80, 90]
    assert [(each.params["value"], each.params["row"]) for each in sheet.remarks] == [
        ("'Tutti'", "gustav"),
        ("'Mery'", "gustav"),
    ]


def test_a_known_name_among_unknown_words_says_how_it_was_read():
    (remark,) = read("Rosen doppelt").remarks
    assert "read as roses" in str(remark)


def test_a_fourth_joker_is_scored():
    assert read("Rosen", *["Joker"] * 4).slate.totals() == [120, 135]


def test_a_factor_in_words_replaces_the_presets():
    sheet = read_sheet(b"Jass;Wir;Ihr\nEichle (doppelt);88;64\nRose (einfach);104;95\n")
    assert sheet.slate.totals() == [2 * 8 + 10, 2 * 6 + 9]
