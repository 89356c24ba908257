import pytest

from beiz.room.practice.schedule import UNSEEN, Progress


@pytest.mark.parametrize(
    ("start", "answers", "status"),
    [
        (Progress(), [], "due"),
        (Progress(), [(3, True), (3, True)], "waiting"),
        (Progress(), [(2, True)], "due"),
        (Progress(), [(2, True), (3, True)], "learned"),
        (Progress(), [(2, False), (2, True), (3, True)], "waiting"),
        (Progress(), [(1, True), (2, False), (3, True)], "waiting"),
        (Progress(), [(1, True), (2, True), (3, False)], "learned"),
        (UNSEEN, [(3, True)], "learned"),
        (UNSEEN, [(2, False), (3, True)], "waiting"),
    ],
)
def test_a_puzzle_is_learned_by_right_first_answers_on_two_days(start, answers, status):
    for day, is_right in answers:
        start = start.after(f"2027-01-0{day}", is_right=is_right)
    assert start.status("2027-01-03") == status
