import pytest

from beiz import BadOption
from beiz.plugins import games_with, module_for


def test_a_module_is_found_by_its_games_name():
    assert games_with("beiz.sheets.{game}") == ("coiffeur", "ribs")
    assert module_for("beiz.sheets.{game}", "ribs").__name__ == "beiz.sheets.ribs.export"


def test_a_game_without_the_folder_lacks_the_module():
    assert games_with("beiz.i18n.{game}.names") == ()


@pytest.mark.parametrize("game", ["ribs", "chess", "..", None])
def test_a_refusal_names_the_games_that_have_the_module(game):
    with pytest.raises(BadOption, match=r"The choices are coiffeur\.$"):
        module_for("beiz.coach.{game}.adviser", game)
