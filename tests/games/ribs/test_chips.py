from fractions import Fraction

from fixtures.games.playing import from_standing

from beiz.games.ribs.chips import split, whole_chips


def test_the_big_pot_goes_half_to_the_first_and_a_quarter_to_the_next_two():
    assert split(80, [3, 20, 9, 11]) == [0, 40, 20, 20]


def test_two_tied_first_and_two_tied_next():
    assert split(80, [15, 15, 9, 9, 2]) == [30, 30, 10, 10, 0]


def test_two_tied_first_take_three_eighths_each():
    assert split(1, [15, 15, 9, 2])[:3] == [Fraction(3, 8), Fraction(3, 8), Fraction(1, 4)]


def test_the_largest_remainders_get_the_odd_chips_lower_seat_first():
    assert whole_chips([Fraction(x, 4) for x in (2, 3, -6, 1)]) == [1, 1, -2, 0]


def test_the_highest_exact_balance_wins():
    start = {"deals": [[1, 2, 3, 4]], "balances": ["5/4", "1", "-9/8", "-9/8"]}
    result = from_standing("ribs", start, chips=True, chip_deals=1).result()
    assert (result["totals"], result["winners"]) == ([1, 1, -1, -1], [0])
