from dataclasses import replace

import pytest
from fixtures.room.table_states import any_move, played_until, seated

from beiz.room.http.errors import Refusal
from beiz.room.settings import Settings
from beiz.room.tables import client_state
from beiz.room.tables.changes import playing, seating, voting

EVERYONE = range(4)


def propose(now, by, kind, seat=None, online=EVERYONE, **settings):
    return voting.propose(now, by, kind, seat, online, Settings(**settings))


def agree(now, *seats):
    for seat in seats:
        now = voting.answer(now, now.company.vote.id, seat, agree=True)
    return now


def test_a_lone_players_take_back_passes_at_once_and_undoes_the_bots_too():
    start = seated(bots={1: "book", 2: "book", 3: "book"})
    back = propose(any_move(any_move(start)), 0, "take-back")
    assert back.game.view(0) == start.game.view(0)
    assert back.progress.version == 3


def test_one_refusal_ends_a_take_back():
    asked = agree(propose(any_move(seated()), 0, "take-back"), 1, 2)
    refused = voting.answer(asked, 1, 3, agree=False)
    assert (refused.progress.version, refused.company.last_vote.outcome) == (1, "refused")
    with pytest.raises(Refusal, match="over"):
        voting.answer(refused, 1, 3, agree=True)


def test_agreeing_twice_is_not_two_votes():
    assert agree(propose(seated(), 0, "stop"), 0, 1, 1, 1).company.vote.waiting == (2, 3)


def test_a_take_back_never_crosses_a_ribs_reveal():
    now = played_until(seated(), lambda now: now.game.view(None)["deal"]["tricks"])
    assert not any(playing.can_take_back(now, seat) for seat in EVERYONE)
    with pytest.raises(Refusal, match="reveal"):
        propose(now, 0, "take-back")


def test_a_take_back_crosses_a_coiffeur_trick_but_never_a_new_deal():
    now = played_until(seated("coiffeur"), lambda now: now.game.view(None)["deal"]["tricks"])
    assert all(playing.can_take_back(now, seat) for seat in range(3))
    now = played_until(now, lambda now: now.game.deals_finished)
    assert not any(playing.can_take_back(now, seat) for seat in range(3))


def test_bots_wait_for_a_take_back_but_not_for_other_votes():
    now = any_move(seated(bots={1: "book"}))
    assert propose(now, 0, "take-back").duty.kind == "lapse"
    assert propose(now, 0, "stop").duty.kind == "bot"


def test_a_persons_move_overtakes_a_take_back():
    now = playing.person_moves(propose(any_move(seated()), 0, "take-back"), 1, "pass", 1)
    assert (now.company.vote, now.company.last_vote.outcome) == (None, "lapsed")


def test_only_one_vote_is_open_at_a_time():
    with pytest.raises(Refusal, match="still open"):
        propose(propose(seated(), 0, "stop"), 1, "stop")


def test_stopping_settles_the_standing_as_it_is():
    now = played_until(seated(), lambda now: now.game.deals_finished)
    stopped = agree(propose(now, 0, "stop"), 1, 2, 3)
    seen = client_state.state_for(stopped, now.game.to_act, {})
    totals = now.game.result()["totals"]
    assert seen["result"]["winners"] == [seat for seat in EVERYONE if totals[seat]]
    assert (seen["is_over"], seen["to_act"], seen["legal_actions"]) == (True, None, [])
    with pytest.raises(Refusal, match="over"):
        playing.person_moves(stopped, now.game.to_act, "bid 2", stopped.progress.version)


def test_a_stand_in_needs_the_consent_of_those_who_are_online():
    now = propose(seated(), 1, "stand-in", 0, online=[1, 2])
    assert now.duty.kind == "lapse"
    assert agree(now, 2).duty.kind == "bot"


def test_nobody_who_is_there_loses_their_seat_unless_they_keep_the_table_waiting():
    with pytest.raises(Refusal, match="still here"):
        propose(seated(), 1, "stand-in", 0)
    with pytest.raises(Refusal, match="still here"):
        propose(seated(), 1, "stand-in", 2, patience_seconds=0)
    assert propose(seated(), 1, "stand-in", 0, patience_seconds=0).company.vote.waiting == (2, 3)


def test_connecting_dismisses_a_voted_stand_in_but_only_moving_an_asked_one():
    voted = propose(seated(), 1, "stand-in", 0, online=[1])
    assert seating.come_back(voted, "p0").duty is None
    asked = seating.come_back(seating.ask_for_stand_in(seated(), 0), "p0")
    assert asked.duty.kind == "bot"
    assert playing.person_moves(asked, 0, "bid 2", 0).company.seats[0].stand_in is None


def test_a_vote_does_not_wait_for_somebody_who_has_left_their_seat_to_a_bot():
    now = agree(propose(seated(), 0, "stop"), 1, 2)
    assert seating.ask_for_stand_in(now, 3).progress.stage == "stopped"


def test_the_clock_starts_afresh_after_a_take_back_is_refused():
    now = any_move(seated(options={"clock": 10}))
    now = replace(now, progress=replace(now.progress, ready_at=0))
    refused = voting.answer(propose(now, 0, "take-back"), 1, 1, agree=False)
    assert refused.duty.at > now.duty.at
