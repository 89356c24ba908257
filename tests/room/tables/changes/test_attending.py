from dataclasses import replace

from fixtures.room.table_states import present, seated

from beiz.room.tables.changes import attending, creation, playing


def test_whoever_comes_back_to_a_stopped_clock_has_all_their_time():
    state = seated(policy={"clock": 10})
    stopped = attending.attend(state, present())
    stopped = replace(stopped, progress=replace(stopped.progress, ready_at=0))
    assert stopped.next_task is None
    assert attending.attend(stopped, present(2)).next_task.at >= state.next_task.at


def test_a_clock_that_does_not_need_people_runs_without_them():
    state = seated(policy={"clock": 10, "slow": True})
    assert attending.attend(state, present()) is state


def test_in_a_rematch_no_clock_runs_for_somebody_until_they_have_joined():
    rematch = creation.rematch_of(playing.stop(seated(policy={"clock": 10})))
    mover = rematch.progress.to_act
    waiting = attending.attend(rematch, present(*{0, 1, 2, 3} - {mover}))
    assert waiting.next_task is None
    joined = attending.attend(waiting, present(0, 1, 2, 3))
    assert attending.attend(joined, present((mover + 1) % 4)).next_task.kind == "clock"
