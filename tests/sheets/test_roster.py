import io

import pytest
from openpyxl import Workbook

from beiz.sheets.grid import BadSheet
from beiz.sheets.roster import read_names

NAMES = ["Käthi Müller", "Sepp Hürlimann"]


def read(data, *columns):
    return read_names(data.encode() if isinstance(data, str) else data, columns, 60, 5)


def workbook(**tabs):
    book, out = Workbook(), io.BytesIO()
    for name, lines in tabs.items():
        tab = book.create_sheet(name)
        for line in lines:
            tab.append(line)
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "Käthi Müller\nSepp Hürlimann",
        "\r\n  Käthi\u00a0Müller \r\n\r\nSepp   Hürlimann\r\n",
        "Ka\u0308thi Müller\rSepp Hürlimann",
        "Käthi Müller, Sepp Hürlimann",
        "Käthi Müller,\nSepp Hürlimann,",
        "1. Käthi Müller\n2) Sepp Hürlimann",
        "- Käthi Müller\n• Sepp Hürlimann",
        "1\tKäthi Müller\t079 123 45 67\tk@example.org\n2\tSepp Hürlimann\t\ts@example.org",
        "# From the minutes\nPresent:\nKäthi Müller\nSepp Hürlimann",
        "Name\nKäthi Müller\nSepp Hürlimann",
        "Mitglieder\n\nNr.;Name;Vorname;Ort\n1;Müller;Käthi;Thun\n2;Hürlimann;Sepp;Bern, BE",
        "Prénom,Nom\nKäthi,Müller\nSepp,Hürlimann",
        "sep=;\nName;Ort\nKäthi Müller;Thun\nSepp Hürlimann;Bern",
        "sep=;\nKäthi Müller;1\nSepp Hürlimann;2",
    ],
)
def test_a_list_as_people_paste_it(text):
    assert read(text) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_as_a_spreadsheet_saves_it(encoding):
    assert read("\r\n".join(["Name", *NAMES]).encode(encoding)) == NAMES


def test_one_name_and_a_name_with_a_comma():
    assert read("Vreni") == ["Vreni"]
    assert read("Müller, Käthi;1\nMeier, Urs;2") == ["Müller, Käthi", "Meier, Urs"]


def test_the_tab_with_headings_is_read():
    roster = [["First name", "Surname", "Since"], *([*name.split(), 1999] for name in NAMES)]
    assert read(workbook(Notes=[["Pay by May"]], Roster=roster)) == NAMES


def test_where_several_columns_could_hold_the_names_it_asks():
    text = "Müller;Käthi\nHürlimann;Sepp"
    with pytest.raises(BadSheet) as asked:
        read(text)
    assert asked.value.params["columns"] == [
        {"id": "A", "sample": ["Müller", "Hürlimann"]},
        {"id": "B", "sample": ["Käthi", "Sepp"]},
    ]
    assert read(text, "B", "A") == NAMES
    assert read(text, "all") == ["Müller", "Käthi", "Hürlimann", "Sepp"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "no names"),
        ("1\n2", "no names"),
        ("Urs\n" * 6, "at most 5"),
        ("Urs\n" + "x" * 61, "line 2"),
        (b"PK\x03\x04", "damaged"),
    ],
)
def test_what_is_no_list_of_names_is_refused(data, message):
    with pytest.raises(BadSheet, match=message):
        read(data)
