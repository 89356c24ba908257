import time
from dataclasses import replace

import pytest
from fixtures.room.table_states import any_move, played_until, present, seated

from beiz.room.http.errors import ApiError
from beiz.room.settings import Settings
from beiz.room.tables import client_state
from beiz.room.tables.changes import attending, playing, seating, voting

EVERYONE = range(4)


def propose(state, by, kind, seat=None, online=EVERYONE, **settings):
    return voting.propose(state, by, kind, seat, present(*online), Settings(**settings))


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
    assert propose(seated(), 1, "stand-in", 0, patience_seconds=0).votes.open.waiting == (0, 2, 3)


def test_who_is_being_voted_out_has_a_moment_to_say_that_they_are_here():
    state = agree(propose(seated(), 1, "stand-in", 0, patience_seconds=0), 2, 3)
    assert state.votes.open.lapses_at <= time.time() + voting.OBJECTION_SECONDS
    assert voting.time_out(state).seats[0].stand_in == "voted"
    here = voting.answer(state, 1, 0, agree=False)
    assert (here.seats[0].stand_in, here.votes.open) == (None, None)


def test_a_stand_in_lapses_if_another_voter_is_silent():
    state = agree(propose(seated(), 1, "stand-in", 0, patience_seconds=0), 2)
    assert voting.time_out(state).seats[0].stand_in is None


def test_a_vote_that_waits_for_somebody_does_not_block_their_stand_in():
    waiting = agree(propose(seated(), 1, "stop"), 2, 3)
    assert propose(waiting, 1, "stand-in", 0, patience_seconds=0).votes.open.kind == "stand-in"


@pytest.mark.parametrize(
    ("kind", "setting"), [("stand-in", "stand_ins"), ("take-back", "take_backs")]
)
def test_a_host_can_rule_a_kind_of_vote_out(kind, setting):
    state = any_move(seated(policy={setting: False}))
    with pytest.raises(ApiError, match="at this table"):
        propose(state, 0, kind, 1, online=[0])


def test_connecting_dismisses_a_voted_stand_in_but_only_moving_an_asked_one():
    voted = propose(seated(), 1, "stand-in", 0, online=[1])
    assert seating.reconnect(voted, "p0").next_task is None
    asked = seating.reconnect(seating.ask_for_stand_in(seated(), 0), "p0")
    assert asked.next_task.kind == "bot"
    assert playing.person_moves(asked, 0, "bid 2", 0).seats[0].stand_in is None


@pytest.mark.parametrize("kind", ["stop", "take-back", "pause"])
def test_somebody_who_has_stepped_out_has_a_vote_as_long_as_they_watch(kind):
    state = seating.ask_for_stand_in(any_move(seated()), 3)
    assert propose(state, 0, kind, online=[0, 1, 2]).votes.open.waiting == (1, 2)
    asked = agree(propose(state, 0, kind), 1, 2)
    assert asked.votes.open.waiting == (3,)
    assert attending.attend(asked, present(0, 1, 2), gone="p3").votes.last.outcome == "agreed"


def test_a_stop_does_not_wait_for_the_absent_unless_the_table_is_one_for_them():
    assert propose(seated(), 0, "stop", online=[0, 1]).votes.open.waiting == (1,)
    slow = propose(seated(policy={"slow": True}), 0, "stop", online=[0, 1])
    assert attending.attend(slow, present(0), gone="p1").votes.open.waiting == (1, 2, 3)


def test_a_stop_goes_on_without_one_who_leaves_but_not_one_who_is_merely_missing():
    state = agree(propose(seated(), 0, "stop"), 1, 2)
    assert attending.attend(state, present(0)).votes.open.waiting == (3,)
    assert attending.attend(state, present(0), gone="p3").progress.stage == "stopped"


def test_who_arrives_during_a_vote_is_asked_too_and_nobody_twice():
    state = agree(propose(seated(), 0, "stop", online=[0, 1, 2]), 1)
    assert attending.attend(state, present(*EVERYONE)).votes.open.waiting == (2, 3)


def test_a_take_back_never_passes_behind_somebodys_back_and_does_not_wait_for_them():
    state = any_move(seated())
    with pytest.raises(ApiError, match="Player 3 is offline"):
        propose(state, 0, "take-back", online=[0, 1, 2])
    left = attending.attend(agree(propose(state, 0, "take-back"), 1, 2), present(0), gone="p3")
    assert (left.votes.last.outcome, left.progress.version) == ("lapsed", 1)


def test_a_pause_holds_bots_and_the_clock_until_somebody_resumes_or_moves():
    for state in (seated(bots={0: "book"}), seated(policy={"clock": 10})):
        paused = propose(state, 1, "pause", online=[1])
        assert (paused.paused_by, paused.next_task) == (1, None)
        assert attending.resume(paused).next_task.kind == state.next_task.kind
    assert playing.person_moves(paused, 0, "bid 2", 0).next_task.kind == "clock"


def test_a_game_stopped_before_a_deal_is_finished_has_no_winner_and_is_not_counted():
    stopped = propose(any_move(seated()), 0, "stop", online=[0])
    assert (stopped.result["winners"], stopped.tally) == ([], stopped.earlier)


def test_the_clock_starts_afresh_after_a_take_back_is_refused():
    state = any_move(seated(policy={"clock": 10}))
    state = replace(state, progress=replace(state.progress, ready_at=0))
    refused = voting.answer(propose(state, 0, "take-back"), 1, 1, agree=False)
    assert refused.next_task.at > state.next_task.at
