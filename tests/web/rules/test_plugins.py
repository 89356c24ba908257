import pytest
from fixtures.paths import WEB

from beiz.coach.interfaces import THRESHOLDS
from beiz.room.games.interfaces import TABLE_PLAY
from beiz.sheets.interfaces import EXPORT


@pytest.mark.parametrize("game", TABLE_PLAY.games)
def test_a_game_names_just_the_extras_that_it_has(game, page, serve_folder):
    has = {
        "learn": (WEB / "games" / game / "learn/lesson.js").exists(),
        "coach": game in THRESHOLDS.games,
        "sheet": game in EXPORT.games,
    }
    page.goto(f"{serve_folder()}/cards/sheet.html")
    named = page.evaluate(
        "async (game) => (await import(`/games/${game}/rules/rules.js`)).extras", game
    )
    assert set(named) == {extra for extra in has if has[extra]}
