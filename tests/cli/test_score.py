import json

from fixtures.cli import beiz, refusal
from fixtures.paths import CASES

SHEET = "Contract,[red]Vreni,Se\x1b[2Jpp\nBells,129,80\nTotal,50,32\n"


def test_json_has_the_result_and_warnings_go_apart():
    done = beiz("score", "-", "--json", typed=SHEET)
    assert json.loads(done.stdout)["totals"] == [48, 32]
    assert "B3" in done.stderr


def test_names_stay_text_in_the_terminal():
    printed = beiz("score", "-", typed=SHEET).stdout
    assert "Winner: [red]Vreni" in printed
    assert "\x1b" not in printed


def test_tens_and_rules_are_flags():
    tens, bonus = CASES / "sheet-in-tens.csv", CASES / "sheet-match-bonus.csv"
    assert "--tens" in refusal("score", tens)
    assert json.loads(beiz("score", tens, "--tens", "--json").stdout)["totals"] == [119, 108]
    rules = ["rounding=tens-nearest", "match_points=157", "match-bonus=50"]
    done = beiz("score", bonus, "--json", *(f"--rule={rule}" for rule in rules))
    assert (json.loads(done.stdout)["totals"], done.stderr) == ([78, 39], "")


def test_a_bad_cell_gets_one_line():
    assert "B2" in refusal("score", "-", typed=SHEET.replace("129", "x"))
