"""Sheets that were kept in another scoring: the message names the flags, and they are right."""

import pytest
from fixtures.paths import CASES

from beiz.sheets.coiffeur.reading import read_sheet
from beiz.sheets.grid import BadSheet

TEAMS, THREE = "Jass;Faktor;Wir;Ihr\n", "Jass;Faktor;A;B;C\n"
NEAREST = "--rule rounding=tens-nearest"
BONUS = f"{NEAREST} --rule match_points=157 --rule match_bonus=50"


def case(name):
    return (CASES / f"sheet-{name}.csv").read_text()


SHEETS = [
    (case("in-tens"), "--tens", [119, 108]),
    (case("unrounded-teams"), "--rule rounding=none", [574, 550]),
    (case("written-nearest"), f"--written {NEAREST}", [68, 25]),
    (case("match-bonus"), BONUS, [78, 39]),
    (TEAMS + "Eicheln;1;9;10\nRosen;2;25;\n", "--tens", [59, 10]),
    (TEAMS + "Eicheln;1;9;10\nRosen;2;Match;7\nTotal;;61;24", f"--tens {NEAREST}", [61, 24]),
    (TEAMS + "Eicheln;1;9;11\nRosen;2;14;24\nSchilten;3;33;27", "--written", [56, 62]),
    (TEAMS + "Eicheln;1;9;11\nRosen;2;14;16\nSchilten;3;;", "--tens", [37, 43]),
    (TEAMS + "Rosen;2;174;130\nSchilten;3;300;96", "--written --rule rounding=none", [474, 226]),
    (TEAMS + "Eicheln;1;95;88\nRosen;2;66;71\nTotal;;24;23", NEAREST, [24, 23]),
    (
        TEAMS + "Eicheln;1;Match;88\nRosen;2;66;71\nTotal;;32;22",
        "--rule match_points=207",
        [32, 22],
    ),
    (TEAMS + "Eicheln;1;300;88\nRosen;2;66;71", "--rule match_points=300", [42, 22]),
    (
        TEAMS + "Eicheln;1;Match;88\nRosen;2;66;71\nTotal;;137;22",
        "--rule match_bonus=100",
        [137, 22],
    ),
    (
        TEAMS + "Eicheln;1;Match;88\nRosen;2;66;0\nBonus;;50;-20\nTotal;;87;-12",
        "--rule match_bonus=50 --rule no_trick_penalty=20",
        [87, -12],
    ),
    (TEAMS + "Eicheln;1;95;88\nRosen;2;66;71\nTotal;;-1;1", "--rule scoring=marks", [-1, 1]),
    ("Jass;Faktor;Wir;;Ihr;\nEicheln;1;95;10;88;9\nRosen;2;66;14;71;14", NEAREST, [24, 23]),
    (
        THREE + "Eicheln;1;95;88;40\nRosen;2;66;71;120\nTotal;;227;230;280",
        "--rule scoring=points --rule rounding=none",
        [227, 230, 280],
    ),
    (THREE + "Eicheln;1;95;88;40\nSlalom;7;66;71;120", "--rule scoring=points", [51, 57, 88]),
    (THREE + "Eicheln;1;9;8;4\nRosen;2;12;14;24", "--written --rule scoring=points", [21, 22, 28]),
    (
        "Jass;A;B;C\nEicheln;95;88;40\nRosen;66;71;120\nTotal;256;247;200",
        "--preset three-10",
        [256, 247, 200],
    ),
]


def messages(text, **options):
    try:
        return read_sheet(text.encode(), **options).remarks
    except BadSheet as refusal:
        return [refusal]


@pytest.mark.parametrize(("text", "flags", "totals"), SHEETS, ids=[each[1] for each in SHEETS])
def test_the_message_names_the_flags_that_give_the_right_totals(text, flags, totals):
    (message,) = (each for each in messages(text) if "offer" in each.params)
    assert f" {flags}." in str(message)
    read = read_sheet(text.encode(), **message.params["offer"])
    assert read.slate.totals() == totals
    assert not [remark for remark in read.remarks if "passed over" not in str(remark)]


def test_cells_that_are_surely_tens_give_no_result():
    with pytest.raises(BadSheet, match="--tens"):
        read_sheet(case("in-tens").encode())


def test_written_cells_name_the_rounding_that_gives_them():
    (refusal,) = messages(case("written-nearest"), written=True)
    assert "C2" in str(refusal)
    assert f"--written {NEAREST}" in str(refusal)


def test_a_written_cell_may_hold_its_bonus_or_penalty():
    rules = {"rounding": "tens-nearest", "match_points": 157, "match_bonus": 50}
    text = TEAMS + "Rosen;2;82;-20\n"
    read = read_sheet(text.encode(), written=True, rules=rules | {"no_trick_penalty": 20})
    assert read.slate.totals() == [82, -20]


def test_a_slip_in_the_total_is_not_called_a_bonus():
    (remark,) = messages(TEAMS + "Eicheln;1;Match;88\nRosen;2;66;71\nTotal;;39;22")
    assert str(remark) == "Cell C4 says '39', but it works out to 37."


def test_a_total_that_agrees_shows_low_cells_to_be_card_points():
    assert messages(TEAMS + "Eicheln;1;9;10\nRosen;2;7;12\nTotal;;0;3") == []
