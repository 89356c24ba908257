import pytest

from beiz.sheets.csv_files import readings

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("Spiel,Jürg,Zoë,René\nSchälle,88,Mätsch,0\n", [*UNICODE, "cp1252"]),
        ("Spiel,ÄÖÜ,éèà,C\nRosen,1,2,3\n", [*UNICODE, "cp1252"]),
        ("Spiel,Šimon,Désirée,سارا\nMisère,104,0*,71+", UNICODE),
        ("種目,健,سارا,C\n鈴,88,71,0\n", UNICODE),
    ],
)
def test_a_short_sheet_keeps_its_names_in_every_encoding(text, encodings):
    for encoding in encodings:
        (grid,) = readings(text.encode(encoding))
        assert [cell.text for cell in grid] == text.replace(",", " ").split(), encoding
