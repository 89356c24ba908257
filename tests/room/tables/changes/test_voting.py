from dataclasses import replace

import pytest
from fixtures.room.table_states import any_move, played_until, seated

from beiz.room.http.errors import ApiError
from beiz.room.settings import Settings
from beiz.room.tables import client_state
from beiz.room.tables.changes import playing, seating, voting

EVERYONE = range(4)


def propose(state, by, kind, seat=None, online=EVERYONE, **settings):
    return voting.propose(state, by, kind, seat, online, Settings(**settings))


def agree(state, *seats):
    for seat in seats:
        state = voting.answer(state, state.votes.open.id, seat, agree=True)
    return state


def test_a_lone_players_take_back_passes_at_once_and_undoes_the_bots_too():
    start = seated(bots={1: "book", 2: "book", 3: "book"})
    back = propose(any_move(any_move(start)), 0, "take-back")
    assert back.game.view(0) == start.game.view(0)
    assert back.progress.version == 3


def test_one_refusal_ends_a_take_back():
    asked = agree(propose(any_move(seated()), 0, "take-back"), 1, 2)
    refused = voting.answer(asked, 1, 3, agree=False)
    assert (refused.progress.version, refused.votes.last.outcome) == (1, "refused")
    with pytest.raises(ApiError, match="over"):
        voting.answer(refused, 1, 3, agree=True)


def test_agreeing_twice_is_not_two_votes():
    assert agree(propose(seated(), 0, "stop"), 0, 1, 1, 1).votes.open.waiting == (2, 3)


def test_a_take_back_never_crosses_a_ribs_reveal():
    state = played_until(seated(), lambda state: state.game.view(None)["deal"]["tricks"])
    assert not any(playing.can_take_back(state, seat) for seat in EVERYONE)
    with pytest.raises(ApiError, match="reveal"):
        propose(state, 0, "take-back")


def test_a_take_back_crosses_a_coiffeur_trick_but_never_a_new_deal():
    state = played_until(seated("coiffeur"), lambda state: state.game.view(None)["deal"]["tricks"])
    assert all(playing.can_take_back(state, seat) for seat in range(3))
    state = played_until(state, lambda state: state.game.deals_finished)
    assert not any(playing.can_take_back(state, seat) for seat in range(3))


def test_bots_wait_for_a_take_back_but_not_for_other_votes():
    state = any_move(seated(bots={1: "book"}))
    assert propose(state, 0, "take-back").next_task.kind == "lapse"
    assert propose(state, 0, "stop").next_task.kind == "bot"


def test_a_persons_move_overtakes_a_take_back():
    state = playing.person_moves(propose(any_move(seated()), 0, "take-back"), 1, "pass", 1)
    assert (state.votes.open, state.votes.last.outcome) == (None, "lapsed")


def test_only_one_vote_is_open_at_a_time():
    with pytest.raises(ApiError, match="still open"):
        propose(propose(seated(), 0, "stop"), 1, "stop")


def test_stopping_settles_the_standing_as_it_is():
    state = played_until(seated(), lambda state: state.game.deals_finished)
    stopped = agree(propose(state, 0, "stop"), 1, 2, 3)
    seen = client_state.state_for(stopped, state.game.to_act, {})
    totals = state.game.result()["totals"]
    assert seen["result"]["winners"] == [seat for seat in EVERYONE if totals[seat]]
    assert (seen["is_over"], seen["to_act"], seen["legal_actions"]) == (True, None, [])
    with pytest.raises(ApiError, match="over"):
        playing.person_moves(stopped, state.game.to_act, "bid 2", stopped.progress.version)


def test_a_stand_in_needs_the_consent_of_those_who_are_online():
    state = propose(seated(), 1, "stand-in", 0, online=[1, 2])
    assert state.next_task.kind == "lapse"
    assert agree(state, 2).next_task.kind == "bot"


def test_nobody_who_is_there_loses_their_seat_unless_they_keep_the_table_waiting():
    with pytest.raises(ApiError, match="still here"):
        propose(seated(), 1, "stand-in", 0)
    with pytest.raises(ApiError, match="still here"):
        propose(seated(), 1, "stand-in", 2, patience_seconds=0)
    assert propose(seated(), 1, "stand-in", 0, patience_seconds=0).votes.open.waiting == (2, 3)


def test_connecting_dismisses_a_voted_stand_in_but_only_moving_an_asked_one():
    voted = propose(seated(), 1, "stand-in", 0, online=[1])
    assert seating.reconnect(voted, "p0").next_task is None
    asked = seating.reconnect(seating.ask_for_stand_in(seated(), 0), "p0")
    assert asked.next_task.kind == "bot"
    assert playing.person_moves(asked, 0, "bid 2", 0).seats[0].stand_in is None


def test_a_vote_does_not_wait_for_somebody_who_has_left_their_seat_to_a_bot():
    state = agree(propose(seated(), 0, "stop"), 1, 2)
    assert seating.ask_for_stand_in(state, 3).progress.stage == "stopped"


def test_the_clock_starts_afresh_after_a_take_back_is_refused():
    state = any_move(seated(policy={"clock": 10}))
    state = replace(state, progress=replace(state.progress, ready_at=0))
    refused = voting.answer(propose(state, 0, "take-back"), 1, 1, agree=False)
    assert refused.next_task.at > state.next_task.at
