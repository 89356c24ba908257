import pytest

from beiz.tournaments.layout import Seating, bots_needed, byes_needed, tables_for

TEAMS, THREE, FIVE = Seating(4, 2), Seating(3, 3), Seating(5, 5)


@pytest.mark.parametrize(
    ("people", "seatings", "sizes"),
    [
        (24, [TEAMS, THREE], [4] * 6),
        (22, [TEAMS, THREE], [4, 4, 4, 4, 3, 3]),
        (9, [TEAMS, THREE], [3, 3, 3]),
        (22, [THREE, TEAMS], [3] * 6 + [4]),
        (13, [TEAMS, THREE, FIVE], [4, 4, 5]),
    ],
)
def test_as_many_tables_of_the_first_seating_as_still_seat_everybody(people, seatings, sizes):
    assert [table.players for table in tables_for(people, 0, seatings)] == sizes


def test_five_do_not_fit_tables_of_three_and_four():
    assert tables_for(5, 0, [TEAMS, THREE]) is None
    assert byes_needed(5, 0, [TEAMS, THREE]) == [(1, 0)]
    assert bots_needed(5, 0, [TEAMS, THREE]) == 1


def test_two_people_cannot_play_with_byes():
    assert byes_needed(2, 0, [TEAMS]) == []


def test_a_fixed_pair_is_never_split_to_fill_tables_of_three():
    assert tables_for(22, 11, [TEAMS, THREE]) is None
    assert byes_needed(22, 11, [TEAMS, THREE]) == [(0, 1)]
    assert tables_for(10, 1, [THREE, TEAMS]) == [THREE, THREE, TEAMS]
