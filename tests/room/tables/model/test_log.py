import json
import random

import pytest
from fixtures.room.table_states import any_move, seated

from beiz.room.tables.changes import playing
from beiz.room.tables.model import log

SHORT = {"coiffeur": {"preset": "three-short"}, "ribs": {"target": 2}}


@pytest.mark.parametrize("game", SHORT)
def test_the_log_replays_to_the_game_from_any_point_take_backs_included(game):
    state, chance = seated(game, **SHORT[game]), random.Random(1)
    entries, moments = [json.dumps(log.open_entry(state.game))], [state]
    while not state.progress.is_over:
        seat = chance.randrange(state.game.players)
        back = playing.can_take_back(state, seat) and chance.random() < 0.1
        state = playing.take_back(state, seat) if back else any_move(state)
        entries.append(json.dumps(state.entry))
        moments.append(state)
    assert any("take-back" in entry for entry in entries)
    for _ in range(30):
        first, last = sorted(chance.sample(range(1, len(entries) + 1), 2))
        earlier = log.replay(state.setup, entries[:first])
        later = log.replay(state.setup, entries[first:last], earlier)
        for replayed, live in (
            (earlier, moments[first - 1].history),
            (later, moments[last - 1].history),
        ):
            assert replayed.game.record() == live.game.record()
            assert replayed.checkpoint.record() == live.checkpoint.record()
            assert replayed.moves == live.moves
