import json

from fixtures.room.table_states import any_move, played_until, seated

import beiz
from beiz.room.tables.changes import playing, seating
from beiz.room.tables.model import log
from beiz.room.tables.model.record import record_of


def bot_moves(state):
    return playing.bot_moves(state, state.game.to_act, state.game.legal_actions()[0], "book")


def test_the_record_names_each_move_that_a_bot_made_for_a_person_once_its_deal_is_over():
    state = bot_moves(bot_moves(seated(bots={1: "book"})))
    state = bot_moves(seating.ask_for_stand_in(state, 2))
    assert "bot_moves" not in record_of(state)
    record = record_of(played_until(state, lambda state: state.game.deals_finished))
    assert record["bot_moves"] == [
        {"deal": 0, "move": 0, "seat": 0, "reason": "clock"},
        {"deal": 0, "move": 2, "seat": 2, "reason": "stand-in"},
    ]
    assert beiz.load(record).deals_finished == 1


def test_the_log_gives_back_what_helped_each_seat_without_the_moves_that_were_taken_back():
    state = seated(policy={"hints": True})
    entries = [log.open_entry(state.game)]
    for change in (bot_moves, any_move, bot_moves, lambda state: playing.take_back(state, 1)):
        state = change(state)
        entries.append(state.entry)
    assert log.replay(state.setup, map(json.dumps, entries)).assistance == state.history.assistance
    state = seating.count_hint(state, 3)
    used = [state.help_used(seat) for seat in range(4)]
    assert used == [("clock",), ("take-backs",), (), ("hints",)]
