from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beiz.tournaments.draw import Field, Table, draw_round, fit_of
from beiz.tournaments.layout import Seating

TEAMS, THREE = Seating(4, 2), Seating(3, 3)


def people(count):
    return [f"p{number}" for number in range(count)]


def first_pairs(count):
    return [(f"p{2 * pair}", f"p{2 * pair + 1}") for pair in range(count)]


def play(count, rounds, seatings=(TEAMS,), *, pairs=0, fill=None, seed=0):
    drawn = []
    for number in range(rounds):
        field = Field(people(count), seatings, first_pairs(pairs), drawn)
        drawn.append(draw_round(field, fill, 100 * seed + number))
    return drawn


def meetings(rounds, *, partners):
    return Counter(
        frozenset((a, b))
        for tables in rounds
        for table in tables
        for (seat, a), (other, b) in combinations(enumerate(table.seats), 2)
        if ((other - seat) % table.sides == 0) == partners
    )


def seatings_of(rounds, where=lambda table: True):
    return Counter(who for tables in rounds for it in tables if where(it) for who in it.seats)


@pytest.mark.parametrize(("count", "rounds"), [(24, 4), (22, 4), (16, 5), (200, 6)])
@pytest.mark.parametrize("seed", range(2))
def test_nobody_meets_anybody_twice(count, rounds, seed):
    drawn = play(count, rounds, (TEAMS, THREE), seed=seed)
    assert max((meetings(drawn, partners=True) + meetings(drawn, partners=False)).values()) == 1


def test_where_people_must_meet_again_they_still_get_a_new_partner():
    assert list(meetings(play(8, 7), partners=True).values()) == [1] * 28


def test_nobody_sits_at_a_small_table_twice_before_all_have_once():
    drawn = play(22, 4, (TEAMS, THREE))
    times = seatings_of(drawn, lambda table: len(table.seats) == 3)
    assert Counter(times.values()) == {1: 20, 2: 2}


def test_everybody_has_one_bye_before_anybody_has_two():
    assert seatings_of(play(5, 5, fill="byes")) == dict.fromkeys(people(5), 4)


@pytest.mark.parametrize("seed", range(3))
def test_a_late_arrival_gets_no_bye(seed):
    field = Field([*people(4), "late"], [TEAMS], rounds=[[Table(tuple(people(4)), 2)]])
    assert "late" in draw_round(field, "byes", seed)[0].seats


def test_bots_are_spread_over_the_tables_and_over_the_people():
    drawn = play(22, 3, fill="bots")
    assert Counter(table.seats.count(None) for tables in drawn for table in tables) == {0: 12, 1: 6}
    with_a_bot = seatings_of(drawn, lambda table: None in table.seats)
    assert sorted(with_a_bot.values()) == [1] * 18 + [6]


@pytest.mark.parametrize("seed", range(3))
def test_six_fixed_pairs_meet_each_other_once_in_five_rounds(seed):
    drawn = play(12, 5, pairs=6, seed=seed)
    assert meetings(drawn, partners=True) == dict.fromkeys(map(frozenset, first_pairs(6)), 5)
    assert set(meetings(drawn, partners=False).values()) == {1}


def test_fixed_pairs_take_their_byes_in_turn():
    assert seatings_of(play(6, 3, pairs=3, fill="byes")) == dict.fromkeys(people(6), 2)


def test_one_whose_partner_is_away_is_drawn_alone():
    field = Field(people(3), [TEAMS, THREE], [("p0", "away")])
    assert sorted(draw_round(field, None, 0)[0].seats) == people(3)


@settings(max_examples=25)
@given(
    count=st.integers(1, 40),
    share_paired=st.floats(0, 1),
    others=st.lists(st.sampled_from([3, 5, 6, 10]), unique=True),
    fill=st.sampled_from(["byes", "bots"]),
)
def test_a_draw_is_what_the_fit_foretold(count, share_paired, others, fill):
    pairs = first_pairs(int(share_paired * count / 2))
    field = Field(people(count), [*(Seating(size, size) for size in others), TEAMS], pairs)
    fit = fit_of(field)
    fill = "bots" if fit.byes is None else fill
    tables = draw_round(field, fill, 0)
    seated = seatings_of([tables])
    assert seated.pop(None, 0) == (fit.bots if fill == "bots" else 0)
    assert list(seated.values()) == [1] * (count - (fit.byes if fill == "byes" else 0))
    assert fit.tables in (None, [len(table.seats) for table in tables])
    partners = meetings([tables], partners=True)
    assert all(partners[frozenset(pair)] for pair in pairs if seated.keys() & pair)
