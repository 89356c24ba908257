import pytest
from fixtures.room.table_states import seated

from beiz.room.http.errors import ApiError
from beiz.room.tables.changes import seating


def test_hints_are_counted_where_one_person_plays_or_the_host_allows_them():
    for state in (seated(bots=dict.fromkeys([1, 2, 3], "book")), seated(policy={"hints": True})):
        assert seating.count_hint(state, 0).seats[0].hints == 1


def test_hints_are_off_among_people():
    with pytest.raises(ApiError, match="not allowed"):
        seating.count_hint(seated(), 0)


def test_a_bots_level_can_change_during_the_game():
    state = seating.set_bots(seated(bots={0: "book"}), {0: "random"})
    assert (state.next_task.level, state.progress.version) == ("random", 0)
