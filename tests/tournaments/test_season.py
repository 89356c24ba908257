from beiz.tournaments.season import SEASON_PARTS, Held, rank_season

POINTS = [25, 18, 15]


def season(*held, best=None, members="abcd", points=POINTS):
    return {course.member: course for course in rank_season(members, held, points, best)}


def table(courses):
    return [(it.member, it.ranks[-1], it.totals[-1] / SEASON_PARTS) for it in courses.values()]


def test_a_rank_earns_its_entry_and_lower_ranks_the_last():
    courses = season(Held({"d": 1, "b": 1, "c": 3, "a": 4}, weight=1.5))
    assert table(courses) == [("b", 1, 37.5), ("d", 1, 37.5), ("a", 3, 22.5), ("c", 3, 22.5)]


def test_the_best_few_count_after_weighting_and_a_final_besides_them():
    held = Held({"a": 1}), Held({"a": 3}, weight=2), Held({"a": 2}), Held({"a": 3}, final=True)
    course = season(*held, best=2)["a"]
    assert [total // SEASON_PARTS for total in course.totals] == [25, 55, 55, 70]
    assert course.counts == [True, True, False, True]


def test_a_course_has_the_rank_after_each_tournament():
    courses = season(Held({"a": 1}), Held({"b": 1}, weight=2))
    assert (courses["a"].ranks, courses["b"].ranks) == ([1, 2], [2, 1])
    assert courses["b"].earned == [None, 50 * SEASON_PARTS]


def test_a_guests_rank_is_not_passed_down():
    assert table(season(Held({"guest": 1, "a": 2}))) == [("a", 1, 18)]


def test_tenths_add_up_exactly():
    held = Held({"a": 1}, weight=0.1), Held({"a": 1}, weight=0.2), Held({"b": 1}, weight=0.3)
    assert table(season(*held, points=[1])) == [("a", 1, 0.3), ("b", 1, 0.3)]


def test_a_season_without_tournaments_is_empty():
    assert season() == {}
