import time

import pytest
from fixtures.room.table_states import any_move, seated

from beiz.games import GAMES
from beiz.room.games.interfaces import TABLE_PLAY


@pytest.mark.parametrize("game", GAMES)
def test_bots_wait_longer_after_a_deal_than_a_trick_and_after_a_trick_than_a_move(game):
    state, pauses, tricks = seated(game), {"move": [], "trick": [], "deal": []}, 0
    while state.game.deals_finished < 2:
        state = any_move(state)
        view = state.game.view(None)
        before, tricks = tricks, len(view["deal"]["tricks"])
        kind = "move" if tricks == before else "trick" if tricks else "deal"
        pauses[kind].append(TABLE_PLAY.load(game).reading_seconds(view))
    assert max(pauses["move"]) < min(pauses["trick"]) <= max(pauses["trick"]) < min(pauses["deal"])


@pytest.mark.parametrize(("pace", "wait"), [(0, 0), (1, 0.7), (2, 1.4)])
def test_the_pace_scales_a_bots_wait(monkeypatch, pace, wait):
    monkeypatch.setattr(time, "time", lambda: 0)
    assert any_move(seated(bots={1: "book"}, policy={"pace": pace})).next_task.at == wait
