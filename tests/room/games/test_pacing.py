import pytest

from beiz.room.games.pacing import bot_pauses, shared_pauses


def test_the_clients_milliseconds_are_read_as_seconds():
    assert shared_pauses() == {"move": 0.8, "deal": 6, "terminal": 0.5}


@pytest.mark.parametrize(
    ("game", "event", "seconds"), [("coiffeur", "trick", 2), ("ribs", "reveal", 3)]
)
def test_each_game_has_its_own_pauses(game, event, seconds):
    assert bot_pauses(game)[event] == seconds
