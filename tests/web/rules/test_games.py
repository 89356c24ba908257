import pytest
from fixtures.paths import WEB

from beiz.plugins import games_with
from beiz.room.games.interfaces import TABLE_PLAY


@pytest.mark.parametrize("game", TABLE_PLAY.games)
def test_a_game_names_just_the_extras_that_it_has(game, page, serve_folder):
    has = {
        "learn": (WEB / "games" / game / "learn/lesson.js").exists(),
        "coach": game in games_with("beiz.coach.{game}.thresholds"),
        "sheet": game in games_with("beiz.sheets.{game}"),
    }
    page.goto(f"{serve_folder()}/cards/sheet.html")
    named = page.evaluate(
        "async (game) => (await import(`/games/${game}/rules/rules.js`)).extras", game
    )
    assert set(named) == {extra for extra in has if has[extra]}
