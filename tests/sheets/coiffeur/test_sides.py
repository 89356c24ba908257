"""Columns that are no players. Each expected figure is worked out here, apart from the reader."""

import random
from itertools import accumulate

import pytest
from fixtures.paths import CASES
from fixtures.workbooks import merged_workbook

from beiz.sheets.coiffeur.reading import read_sheet
from beiz.sheets.grid import BadSheet

ROWS = ["Eicheln", "Rosen", "Schilten", "Schellen", "Obenabe", "Undenufe"]
FACTORS = [1, 2, 3, 4, 5, 6]
WIR, IHR = [97, 64, 128, 75, 141, 88], [58, 113, 92, 106, 67, 119]
DRITTE = [71, 99, 45, 133, 102, 60]


def written(column, add=0):
    return [(points + add) // 10 * factor for points, factor in zip(column, FACTORS, strict=True)]


def each(formula, *columns):
    return list(map(formula, *(columns or (WIR, IHR))))


def sheet(columns, rows=6, *, turned=False):
    lines = [["Jass", "Faktor", *(title for title, _ in columns)]]
    lines += [[ROWS[at], FACTORS[at], *(cells[at] for _, cells in columns)] for at in range(rows)]
    lines = zip(*lines, strict=True) if turned else lines
    return "\n".join(";".join(map(str, line)) for line in lines).encode()


def told(read):
    return " ".join(map(str, read.remarks))


WORKED_OUT = {
    "difference": each(lambda a, b: a - b),
    "the other difference": each(lambda a, b: f"{b - a:+}"),
    "distance": each(lambda a, b: abs(a - b)),
    "sum": each(lambda a, b: a + b),
    "average": each(lambda a, b: str((a + b) / 2).replace(".", ",")),
    "rounded average": each(lambda a, b: (a + b + 1) // 2),
    "highest": each(max),
    "multiplied difference": each(lambda a, b, f: (a - b) * f, WIR, IHR, FACTORS),
    "written difference": each(lambda a, b: a - b, written(WIR), written(IHR)),
    "written sum": each(lambda a, b: a + b, written(WIR), written(IHR)),
    "running lead": list(accumulate(each(lambda a, b: a - b, written(WIR), written(IHR)))),
    "running total": list(accumulate(written(WIR))),
    "the others' points": [157 - points for points in WIR],
    "with a slip": each(lambda a, b: abs(a - b) + (a == 64)),
    "share": each(lambda a, b: f"{a / (a + b):.0%}"),
    "formulas": [f"=C{line}-D{line}" for line in range(2, 8)],
    "tricks": [5, 3, 7, 4, 8, 5],
    "order of play": [3, 11, 1, 7, 22, 5],
    "who won": each(lambda a, b: "Wir" if a > b else "Ihr"),
    "nothing": [""] * 6,
}


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize("kind", WORKED_OUT)
def test_a_column_that_is_no_player_is_passed_over_under_any_name(kind, place, turned):
    columns = [("Wir", WIR), ("Ihr", IHR)]
    columns.insert(place, ("Heiri", WORKED_OUT[kind]))
    read = read_sheet(sheet(columns, turned=turned))
    if (kind, place) == ("the others' points", 0):  # either is 157 less the other: the first stays
        assert "'Wir'" in told(read)
        return
    assert (read.names, read.slate.totals()) == (["Wir", "Ihr"], [203, 190])
    assert "'Heiri'" in told(read)
    assert "passed over" in told(read)


@pytest.mark.parametrize("kind", list(WORKED_OUT)[:6])
def test_two_rows_are_proof_and_one_is_with_a_telling_heading(kind):
    for title, rows in (("Heiri", 2), ("Δ", 1), ("+/-", 1), ("Écart", 1)):
        read = read_sheet(sheet([("Wir", WIR), ("Ihr", IHR), (title, WORKED_OUT[kind])], rows))
        assert (read.names, len(read.remarks)) == (["Wir", "Ihr"], 1)


def test_several_columns_beside_three_players():
    players = [("Vreni", WIR), ("Sepp", IHR), ("Ruedi", DRITTE)]
    sums = each(lambda *three: sum(three), WIR, IHR, DRITTE)
    extra = [("Alle", sums), ("Kopf", [round(total / 3, 2) for total in sums])]
    extra += [("V-S", WORKED_OUT["difference"]), ("Spanne", [39, 49, 83, 58, 74, 59])]
    read = read_sheet(sheet([*players, *extra]), rules={"scoring": "marks"})
    assert (read.names, len(read.remarks)) == (["Vreni", "Sepp", "Ruedi"], 4)


@pytest.mark.parametrize("title", ["Nota", "Rang", "Total", "Wert", "Id", "🙂"])
def test_a_column_of_scores_is_a_player_under_any_name(title):
    read = read_sheet(sheet([("Wir", WIR), ("Ihr", IHR), (title, DRITTE)], 3))
    assert (read.names, read.slate.totals()) == (["Wir", "Ihr", title], [2, 1, -3])


@pytest.mark.parametrize(
    ("third", "rows", "in_doubt"),
    [
        ([39], 1, True),
        ([39, 99], 2, False),
        ([39, 49, 45], 3, False),
        ([39, 49, 36, 80], 4, True),
        ([97, 113], 2, False),
        ([39, 49, "Match"], 3, False),
        ([39, "", "", ""], 4, True),
        ([12, 15], 2, True),
        ([12, "0*", 15], 3, True),
    ],
)
def test_a_coincidence_drops_no_player(third, rows, in_doubt):
    data = sheet([("Vreni", WIR), ("Sepp", IHR), ("Ruedi", third)], rows)
    read = read_sheet(data)
    assert read.names == ["Vreni", "Sepp", "Ruedi"]
    assert ("scored as a player" in told(read)) == in_doubt


def test_a_remark_may_begin_with_a_number():
    read = read_sheet(sheet([("Wir", WIR), ("Ihr", IHR), ("Bemerkung", ["2 Trümpfe", "knapp"])], 2))
    assert (read.names, len(read.remarks)) == (["Wir", "Ihr"], 1)


def test_a_preset_says_how_many_sides_there_are():
    columns = [("Vreni", WIR), ("Sepp", IHR), ("Ruedi", WORKED_OUT["distance"])]
    assert len(read_sheet(sheet(columns), preset="three").names) == 3
    assert read_sheet(sheet(columns, 1), preset="teams").names == ["Vreni", "Sepp"]


def test_real_slates_keep_their_players():
    rng = random.Random(1)
    for _ in range(60):
        names = "ABCD"[: rng.randint(3, 4)]
        columns = [(name, [rng.randint(25, 157) for _ in ROWS]) for name in names]
        assert read_sheet(sheet(columns, rng.randint(3, 6))).names == list(names)


def test_a_sum_in_front_that_could_be_a_player_is_refused():
    columns = [("Anna", [130, 150]), ("Beat", [62, 71]), ("Cla", [68, 79])]
    with pytest.raises(BadSheet, match=r"C1 and .1.*could be either"):
        read_sheet(sheet(columns, 2))


BODY = "Eichel;1;88;8;104;10\nRosen;2;71;14;72;14\n"
HEADERS = {
    "merged": "Spiel;Faktor;Wir;;Ihr;\n;;Punkte;Wert;Punkte;Wert\n",
    "corner below": ";;Wir;;Ihr;\nSpiel;Faktor;Punkte;Wert;Punkte;Wert\n",
    "repeated": "Jeu;Facteur;Wir;Wir;Ihr;Ihr\n;;faits;inscrits;faits;inscrits\n",
    "at the right": "Spiel;Faktor;;Wir;;Ihr\n;;Karten;Tafel;Karten;Tafel\n",
    "under a title": "Rössli;1.2.2026;Tisch 2\nGioco;;Wir;;Ihr;\n;Fattore;a;b;a;b\n",
    "one line, merged": "Spiel;Faktor;Wir;;Ihr;\n",
    "one line, repeated": "Spiel;Faktor;Wir;Kreide;Ihr;Kreide\n",
    "one line, with units": "Spiel;Faktor;Punkte Wir;Wert Wir;Punkte Ihr;Wert Ihr\n",
    "units": "Spiel;Faktor;Wir;;Ihr;\n;-;Pkt.;Wert;Karten;Wert\n",
    "names below": "Spiel;Faktor;Team 1;;Team 2;\n;;Wir;Wert;Ihr;Wert\n",
}


@pytest.mark.parametrize("header", HEADERS.values(), ids=HEADERS)
def test_two_columns_for_each_side(header):
    read = read_sheet((header + BODY + "Total;;159;22;176;24").encode())
    assert (read.names, read.slate.totals()) == (["Wir", "Ihr"], [22, 24])
    assert [remark.params["cell"][0] for remark in read.remarks] == ["D", "F"]


@pytest.mark.parametrize(
    "text",
    [
        "Spiel;Faktor;Punkte;;Wert;\n;;Wir;Ihr;Wir;Ihr\nEichel;1;88;104;8;10\nRosen;2;71;72;14;14",
        "Spiel;Faktor;Wir;;Ihr;\n;;Wert;Punkte;Wert;Punkte\nEichel;1;8;88;10;104\nRosen;2;14;71;14;72",
        "Spiel;Wir;;Ihr;\n;Punkte;Wert;Punkte;Wert\nEichel;88;8;104;10\nRosen;71;14;72;14",
        "Spiel;Faktor;Wir;;Ihr;\n;;A;C;B;D\nEichel;1;88;;;104\nRosen;2;;71;72;",
        "Spiel;Faktor;Teams;\n;;Wir;Ihr\nEichel;1;88;104\nRosen;2;71;72",
        "Spiel;;Eichel;Rosen\nFaktor;;1;2\nWir;Punkte;88;71\n;Wert;8;14\nIhr;Punkte;104;72\n;Wert;10;14",
    ],
)
def test_other_headers_of_two_lines(text):
    read = read_sheet(text.encode())
    assert (read.names, read.slate.totals()) == (["Wir", "Ihr"], [22, 24])


def test_written_values_in_place_of_card_points_are_not_taken_in_silence():
    text = "Spiel;Faktor;Wir;Ihr;\n;;Wert;Punkte;Wert\nEichel;1;8;104;10\nRosen;2;14;72;14"
    assert "'Wert' in cell C2 was scored" in told(read_sheet(text.encode()))


def test_merged_cells_in_a_workbook():
    lines = [line.split(";") for line in (HEADERS["merged"] + BODY).splitlines()]
    read = read_sheet(merged_workbook(lines, "A1:A2", "B1:B2", "C1:D1", "E1:F1"))
    assert (read.names, read.slate.totals()) == (["Wir", "Ihr"], [22, 24])


def test_repeated_headings_over_numbers_that_fit_nothing_are_refused():
    text = "Spiel;Faktor;Wir;;Ihr;\n;;a;b;a;b\nEichel;1;88;51;104;77\nRosen;2;71;140;72;93"
    with pytest.raises(BadSheet, match="repeated"):
        read_sheet(text.encode())


@pytest.mark.parametrize(
    ("case", "names", "totals"),
    [
        ("sheet-difference-column.csv", ["Nord", "Sued"], [34, 25]),
        ("sheet-two-columns-a-team.csv", ["Wir", "Ihr"], [22, 24]),
    ],
)
def test_the_sample_sheets(case, names, totals):
    read = read_sheet((CASES / case).read_bytes())
    assert (read.names, read.slate.totals()) == (names, totals)
    assert "passed over" in told(read)
