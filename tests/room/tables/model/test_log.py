import json
import random

import pytest
from fixtures.room.table_states import any_move, seated

from beiz.room.tables.changes import playing
from beiz.room.tables.model import log

SHORT = {"coiffeur": {"preset": "three-short"}, "ribs": {"target": 2}}


@pytest.mark.parametrize("game", SHORT)
def test_the_log_folds_into_the_game_from_any_point_take_backs_included(game):
    now, chance = seated(game, **SHORT[game]), random.Random(1)
    entries, moments = [json.dumps(log.open_entry(now.game))], [now]
    while not now.progress.is_over:
        seat = chance.randrange(now.game.players)
        back = playing.can_take_back(now, seat) and chance.random() < 0.1
        now = playing.take_back(now, seat) if back else any_move(now)
        entries.append(json.dumps(now.entry))
        moments.append(now)
    assert any("take-back" in entry for entry in entries)
    for _ in range(30):
        first, last = sorted(chance.sample(range(1, len(entries) + 1), 2))
        earlier = log.fold(now.setup, entries[:first])
        play = log.fold(now.setup, entries[first:last], earlier)
        for folded, live in ((earlier, moments[first - 1].play), (play, moments[last - 1].play)):
            assert folded.game.record() == live.game.record()
            assert folded.anchor.record() == live.anchor.record()
            assert folded.moves == live.moves
