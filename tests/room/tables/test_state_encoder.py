import json

import pytest
from fixtures.room.table_states import any_move, present, seated

from beiz.games import GAMES
from beiz.room.tables import client_state
from beiz.room.tables.changes import playing
from beiz.room.tables.state_encoder import StateEncoder


@pytest.mark.parametrize("game", GAMES)
def test_what_is_reused_from_earlier_moves_is_what_the_rules_say_now(game):
    encoder, state, earlier = StateEncoder(), seated(game), []
    while not state.progress.is_over:
        earlier.append((state, state.game.record()))
        state = any_move(state) if state.progress.deals < 2 else playing.stop(state)
        shared = client_state.shared_part(state, present(), None)
        for seat in (None, *range(state.game.players)):
            expected = json.loads(json.dumps(client_state.state_for(state, seat, shared)))
            sent = json.loads(encoder.encode(client_state.state_for(state, seat, shared)))
            assert sent == expected
            if not state.progress.is_over:
                assert (sent["view"], sent["result"]) == (
                    state.game.view(seat),
                    state.game.result(),
                )
    assert all(state.game.record() == record for state, record in earlier)
