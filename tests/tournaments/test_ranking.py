import pytest

from beiz.tournaments.ranking import (
    Played,
    as_number,
    dropped_rounds,
    rank_tournament,
    side_scores,
)


def ranking(drop=0, **scores):
    """Each member's rank and total, from their points in each round."""
    played = [
        Played(number, [member, None], [score, 0])
        for member, own in scores.items()
        for number, score in enumerate(own, 1)
        if score is not None
    ]
    rounds = max(map(len, scores.values()))
    rows = rank_tournament(scores, rounds, played, "points", drop)
    return [(row.member, row.rank, as_number(row.total)) for row in rows]


@pytest.mark.parametrize(
    ("totals", "scores"),
    [
        ([400, 380], [100, 0]),
        ([400, 400], [50, 50]),
        ([-3, 5, -2], [0, 100, 50]),
        ([2, 2, -4], [75, 75, 0]),
        ([5, 3, 3, 0], [100, 50, 50, 0]),
        ([4, 3, 2, 1], [100, 200 / 3, 100 / 3, 0]),
    ],
)
def test_places_are_the_share_of_the_other_sides_beaten(totals, scores):
    assert [as_number(score) for score in side_scores(totals, "places")] == scores


def test_partners_both_get_their_sides_total():
    rows = rank_tournament("abcd", 1, [Played(1, "abcd", [7, 9])], "points", 0)
    assert [(row.member, row.rank) for row in rows] == [("b", 1), ("d", 1), ("a", 3), ("c", 3)]


def test_the_worst_rounds_are_dropped():
    assert ranking(drop=1, a=[10, 1, 10], b=[9, 9, 9]) == [("a", 1, 20), ("b", 2, 18)]


def test_a_missed_round_is_dropped_before_a_negative_one():
    assert ranking(drop=1, a=[5, None, -3]) == [("a", 1, 2)]
    assert dropped_rounds([5, None, -3], 1) == [2]


def test_one_round_always_counts():
    assert ranking(drop=5, a=[3, 8]) == [("a", 1, 8)]
    assert dropped_rounds([8, 3, 8], 5) == [2, 3]


def test_equal_totals_are_ordered_by_the_best_round_then_the_next():
    rows = ranking(a=[6, 3, 3], b=[1, 5, 6], c=[7, 3, 2], d=[6, 1, 5])
    assert rows == [("c", 1, 12), ("b", 2, 12), ("d", 2, 12), ("a", 4, 12)]


def test_a_dropped_round_breaks_a_tie_and_a_missed_one_is_the_worst():
    assert ranking(drop=1, a=[9, None], b=[9, -1]) == [("b", 1, 9), ("a", 2, 9)]


def test_thirds_add_up_exactly():
    played = [Played(number, [None, None, "a", None], [4, 3, 2, 1]) for number in (1, 2, 3)]
    [row] = rank_tournament("a", 3, played, "places", 0)
    assert repr(as_number(row.total)) == "100"


def duplicate_round(rank_by, *totals, others=()):
    """Each member's score. The tables' sides are "0a", "0b", "1a", and so on."""
    played = [
        Played(1, [f"{table}{side}" for side in "abc"[: len(own)]], own, table not in others)
        for table, own in enumerate(totals)
    ]
    members = [member for table in played for member in table.seats]
    rows = {row.member: row.total for row in rank_tournament(members, 1, played, rank_by, 0)}
    return [as_number(rows[member]) for member in members]


def test_by_places_a_duplicate_side_is_compared_by_its_lead_with_all_who_held_its_cards():
    scores = duplicate_round("places", [300, 100], [250, 50], [310, 200])
    assert scores == [75, 25, 75, 25, 0, 100]


def test_by_points_a_duplicate_total_is_corrected_for_its_cards():
    assert duplicate_round("points", [300, 100], [260, 140]) == [220, 180, 180, 220]


def test_a_table_that_shares_its_cards_with_none_is_scored_as_usual():
    scores = duplicate_round("places", [9, 1], [8, 2], [3, 1, 2], [1, 5], others=[3])
    assert scores == [100, 0, 0, 100, 100, 0, 50, 0, 100]


def test_duplicate_scores_are_exact_among_many_tables():
    scores = duplicate_round("places", *([lead, 0] for lead in range(14)))
    assert scores[::2] == [100 * beaten / 13 for beaten in range(14)]
