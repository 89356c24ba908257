import time

import pytest
from fixtures.room.table_states import any_move, seated

from beiz.games import GAMES
from beiz.plugins import module_for
from beiz.room.games import CUSTOMS


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_rests_longer_than_a_trick_and_a_trick_longer_than_a_move(game):
    now, rests, tricks = seated(game), {"move": [], "trick": [], "deal": []}, 0
    while now.game.deals_finished < 2:
        now = any_move(now)
        view = now.game.view(None)
        before, tricks = tricks, len(view["deal"]["tricks"])
        kind = "move" if tricks == before else "trick" if tricks else "deal"
        rests[kind].append(module_for(CUSTOMS, game).rest(view))
    assert max(rests["move"]) < min(rests["trick"]) <= max(rests["trick"]) < min(rests["deal"])


@pytest.mark.parametrize(("pace", "wait"), [(0, 0), (1, 0.7), (2, 1.4)])
def test_the_pace_scales_a_bots_wait(monkeypatch, pace, wait):
    monkeypatch.setattr(time, "time", lambda: 0)
    assert any_move(seated(bots={1: "book"}, options={"pace": pace})).duty.at == wait
