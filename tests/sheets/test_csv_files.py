import pytest

from beiz.sheets.csv_files import read

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("Spiel,Jürg,Zoë,René\nSchälle,88,Mätsch,0\n", [*UNICODE, "cp1252"]),
        ("Spiel,ÄÖÜ,éèà,C\nRosen,1,2,3\n", [*UNICODE, "cp1252"]),
        ("Spiel,Šimon,Désirée,سارا\nMisère,104,0*,71+", UNICODE),
        ("Spiel,Se\x1b[2Jpp,\x07\nRosen,1,2\n", ["utf-8", "utf-16"]),
        ("種目,健,سارا,C\n鈴,88,71,0\n", UNICODE),
    ],
)
def test_a_short_sheet_keeps_its_names_in_every_encoding(text, encodings):
    for encoding in encodings:
        grid = read(text.encode(encoding), lambda grid: (0, len(grid)))
        assert [cell.text for cell in grid] == text.replace(",", " ").split(), encoding
