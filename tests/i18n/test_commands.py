"""What Beiz writes in a language, it also reads."""

import pytest
from fixtures.cli import beiz, refusal
from fixtures.games.playing import play_at_random

from beiz import new_game
from beiz.cli.terminal.coiffeur import move_parser as coiffeur
from beiz.cli.terminal.console import normalize_input
from beiz.cli.terminal.ribs import move_parser as ribs
from beiz.games.coiffeur.cards import INDEX
from beiz.games.coiffeur.contracts import CONTRACTS, MISERE_VARIANTS
from beiz.i18n import _, pgettext
from beiz.i18n.coiffeur.names import card_name, contract_name, row_name
from beiz.sheets.coiffeur.reading import read_sheet
from beiz.sheets.writing import write_sheet

NAMES = ["Vreni", "سارا", "健"]


def test_the_terminal_understands_the_names_that_it_shows(spoken):
    rows = [{"id": row.id} for row in new_game("coiffeur", preset="teams-12").rules.rows]
    rows.append({"id": "own", "contracts": MISERE_VARIANTS})
    game = new_game("coiffeur", rows=rows, seed=1)
    view = game.view(game.to_act)
    assert coiffeur.read_action(normalize_input(_("Pass")), view) == "pass"
    for contract in CONTRACTS:
        name, row = contract_name(contract), contract.partition("-")[0]
        typed, row = (f"own {name}", "own") if contract in MISERE_VARIANTS else (name, row)
        assert coiffeur.read_action(normalize_input(typed), view) == f"declare {row} {contract}"
        as_joker = normalize_input(f"{row_name('joker2')} {name}")
        assert coiffeur.read_action(as_joker, view) == f"declare joker2 {contract}"
    game.play("declare bells bells")
    for card in INDEX:
        assert (
            coiffeur.read_action(normalize_input(card_name(card)), game.view(0)) == f"play {card}"
        )
    assert (
        ribs.read_action(normalize_input(pgettext("ribs", "Pass")), new_game("ribs").view(0))
        == "pass"
    )


@pytest.mark.parametrize("preset", ["three", "three-short", "teams-12"])
def test_a_sheet_in_any_language_is_read_back(spoken, preset):
    game = play_at_random(new_game("coiffeur", preset=preset, seed=1))
    view, names = game.view(None), NAMES[: game.sides]
    data = write_sheet("coiffeur", game.players, view["rules"], view["standing"], names, "csv")
    assert _("Factor") in data.decode()
    assert row_name("joker1") in data.decode()
    sheet = read_sheet(data)
    assert (list(sheet.names), list(sheet.remarks)) == (names, [])
    assert sheet.slate.rules == game.standing.rules
    assert sheet.slate.totals() == game.standing.totals()


def test_a_match_in_a_sheet_is_understood(spoken):
    data = f"{_('Contract')},A,B,C\n{row_name('bells')},{_('Match')},۸۸,７１\n".encode()
    assert list(read_sheet(data).slate.cells["bells"]) == [257, 88, 71]


def test_a_game_is_played_in_german(tmp_path):
    flags = ["--rows", "bells:1", "--seed", 1, "--first-dealer", 2, "--save", tmp_path / "game"]
    typed = "Rosen\nSchellen\n" + "1\n" * 50
    shown = beiz("play", "coiffeur", *flags, typed=typed, env={"BEIZ_LANG": "de"}).stdout
    for words in ("Schieben", "'rosen' verstehe ich nicht", "Du spielst aus.", "Sieg: "):
        assert words in shown


def test_the_systems_locale_words_refusals_and_help():
    french = {"BEIZ_LANG": "", "LANGUAGE": "fr_CH"}
    assert "doit être un entier de 4 à 10" in refusal("play", "ribs", "--players", 2, env=french)
    assert "Jouer contre des bots" in beiz("--help", env=french).stdout
