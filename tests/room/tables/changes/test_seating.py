import pytest
from fixtures.room.table_states import seated

from beiz.room.http.errors import Refusal
from beiz.room.tables.changes import seating


def test_hints_are_counted_where_one_person_plays_or_the_host_allows_them():
    for now in (seated(bots=dict.fromkeys([1, 2, 3], "book")), seated(options={"hints": True})):
        assert seating.count_hint(now, 0).company.seats[0].hints == 1


def test_hints_are_off_among_people():
    with pytest.raises(Refusal, match="not allowed"):
        seating.count_hint(seated(), 0)


def test_a_bots_level_can_change_during_the_game():
    now = seating.set_bots(seated(bots={0: "book"}), {0: "random"})
    assert (now.duty.level, now.progress.version) == ("random", 0)
