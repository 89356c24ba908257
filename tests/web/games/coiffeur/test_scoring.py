"""The client's Coiffeur arithmetic, against the rules on generated slates."""

import itertools
import random

from fixtures.web.slate_page import cell, in_node

from beiz.games.coiffeur import cards
from beiz.games.coiffeur.declaring import choosers
from beiz.games.coiffeur.options import MATCH_POINTS, ROUNDINGS, SCORINGS, read_rules
from beiz.games.coiffeur.presets import PRESETS
from beiz.games.coiffeur.slate import Slate, written_points

SCORING = {"scoring": "games/coiffeur/scoring.js", "model": "games/coiffeur/slate/model.js"}
ORDINARY = [points for points in range(158) if points not in (1, 156)]


def some_rules(rng, most_rows=12):
    preset = rng.choice(list(PRESETS))
    # "constructor" is a name that every JavaScript object already has.
    ids = ["constructor", *PRESETS[preset].factors][: rng.randint(1, most_rows)]
    options = {
        "preset": preset,
        "rows": [{"id": row, "factor": rng.randint(1, 9), "contracts": ["bells"]} for row in ids],
        "scoring": rng.choice(SCORINGS),
        "rounding": rng.choice(ROUNDINGS),
        "match_points": rng.choice([*MATCH_POINTS, 158, 500]),
        "match_bonus": rng.choice([0, 0, 7, 50]),
        "no_trick_penalty": rng.choice([0, 0, 30]),
    }
    return read_rules(None, options)


def some_slate(rng, rules, left_open, cut=0.7):
    """Rich in ties, matches and noughts."""
    slate = Slate(rules)
    places = list(itertools.product(slate.cells, range(rules.sides)))
    for row, side in rng.sample(places, max(0, len(places) - left_open)):
        sweeps = [(rules.match_points, "match"), (0, "no-trick")]
        plain = [(points, None) for points in (0, 70, 70, 75, 157, *rng.sample(ORDINARY, 4))]
        slate.write(row, side, *rng.choice(sweeps + plain))
        if (tied := slate.tied(row)) and rng.random() < cut:
            slate.cut(row, rng.sample(tied, len(tied)))
    return slate


def as_case(slate, **more):
    setup = {"players": slate.rules.players, "rules": slate.rules.to_json()}
    return setup | {"standing": slate.to_json(), **more}


def test_generated_slates_score_as_in_the_rules():
    rng = random.Random(1)
    slates = [some_slate(rng, some_rules(rng), rng.choice([0, 0, 3, 15])) for _ in range(1000)]
    found = in_node(
        SCORING,
        """({rules, standing}) => [
            scoring.totals(rules, standing), scoring.undecided(rules, standing),
            scoring.matchLine(rules, standing), scoring.isFull(rules, standing),
            rules.rows.map((row) => [
                scoring.rowMarks(standing, row), scoring.rowPoints(rules, standing, row),
                scoring.tied(rules, standing, row.id)])]""",
        [as_case(slate) for slate in slates],
    )
    assert sum(bool(slate.undecided()) for slate in slates) > 50
    for slate, answer in zip(slates, found, strict=True):
        rows = [
            [slate.row_marks(row), slate.row_points(row), slate.tied(row.id)]
            for row in slate.rules.rows
        ]
        assert answer == [
            slate.totals(),
            slate.undecided(),
            slate.match_line(),
            slate.is_over,
            rows,
        ]


def test_the_entries_for_a_standing_lead_back_to_it():
    rng = random.Random(2)
    slates = [some_slate(rng, some_rules(rng), rng.choice([0, 5])) for _ in range(200)]
    found = in_node(
        SCORING,
        """(setup) => {
            const standing = model.emptyStanding(setup);
            for (const entry of model.entriesFor(setup.standing))
                model.applyEntry(setup, standing, model.readEntry(setup, entry));
            return standing;
        }""",
        [as_case(slate) for slate in slates],
    )
    for slate, standing in zip(slates, found, strict=True):
        again = Slate(slate.rules)
        again.restore(standing)
        assert (again.cells, again.cuts) == (slate.cells, slate.cuts)
        assert sorted(again.sweeps) == sorted(slate.sweeps)


def test_a_cut_lasts_as_long_as_its_tie():
    tie = [cell("roses", 0, 71), cell("roses", 1, 71), cell("roses", 2, 40)]
    cut = [*tie, {"kind": "cut", "row": "roses", "order": [1, 0]}]
    corrections = [cell("roses", 2, 50), cell("roses", 2, 71), cell("roses", 0, 72)]
    found = in_node(
        SCORING,
        """(setup) => {
            const standing = model.emptyStanding(setup);
            for (const entry of setup.entries) model.applyEntry(setup, standing, entry);
            return standing.cuts;
        }""",
        [as_case(Slate(read_rules(3, {})), entries=[*cut, each]) for each in corrections],
    )
    assert found == [{"roses": [1, 0]}, {}, {}]


def test_every_order_of_declaring():
    cases = [
        (dealer, able)
        for players in (3, 4)
        for dealer in range(players)
        for able in itertools.product([True, False], repeat=players)
    ]
    found = in_node(SCORING, "(each) => scoring.choosers(...each)", cases)
    assert found == [choosers(*case) for case in cases]


def test_a_score_is_refused_only_if_no_cards_add_up_to_it():
    sums = {0}
    for value in [5, *list(cards.NO_TRUMP_POINTS.values()) * 4]:
        sums |= {total + value for total in sums}
    trump = [*cards.TRUMP_POINTS.values(), *cards.PLAIN_POINTS.values()]
    assert 1 not in [*trump, *cards.SIX_ELEVEN_POINTS.values()]
    found = in_node(SCORING, "scoring.canBeTaken", list(range(-1, 260)))
    assert {points for points, ok in enumerate(found, -1) if ok} == sums


def open_cells(slate):
    return [
        (row, side)
        for row, cells in slate.cells.items()
        for side, points in enumerate(cells)
        if points is None
    ]


def with_cell(slate, row, side, points, sweep=None):
    after = slate.copy()
    sweep = sweep or ("match" if points > 157 else None)
    after.write(row, side, min(points, slate.rules.match_points), sweep)
    return after


def endings(slate):
    """Every way to finish that can matter: each cell at, beside or far from its row's scores."""
    if cells := open_cells(slate):
        row, side = cells[0]
        near = {(score or 0) + step for score in slate.cells[row] for step in (-1, 0, 1)}
        results = [(points, None) for points in {157, *near} if 0 <= points <= 157]
        for result in [(0, "no-trick"), (slate.rules.match_points, "match"), *results]:
            yield from endings(with_cell(slate, row, side, *result))
    elif rows := slate.undecided():
        for order in itertools.permutations(slate.tied(rows[0])):
            cut = slate.copy()
            cut.cut(rows[0], order)
            yield from endings(cut)
    else:
        yield slate


def sure_winner(slate):
    winners = set()
    for ending in endings(slate):
        winners.update(ending.result()["winners"])
        if len(winners) > 1:
            return None
    return winners.pop()


def test_a_side_cannot_be_caught_exactly_when_it_wins_every_ending():
    rng = random.Random(3)
    slates = [some_slate(rng, some_rules(rng, 5), rng.randint(0, 3)) for _ in range(500)]
    ask = "({rules, standing}) => scoring.uncatchable(rules, standing)"
    found = in_node(SCORING, ask, [as_case(slate) for slate in slates])
    assert 100 < found.count(None) < 400
    assert found == [sure_winner(slate) for slate in slates]


def test_the_points_to_win_are_the_fewest_that_do():
    rng = random.Random(4)
    slates = [some_slate(rng, some_rules(rng, 4), rng.randint(1, 2), cut=1) for _ in range(300)]
    found = in_node(
        SCORING,
        """({rules, standing, place: [id, side]}) =>
            scoring.toWin(rules, standing, rules.rows.find((row) => row.id === id), side)""",
        [as_case(slate, place=open_cells(slate)[0]) for slate in slates],
    )
    assert sum(points not in (None, 0) for points in found) > 30
    for slate, points in zip(slates, found, strict=True):
        row, side = open_cells(slate)[0]
        scores = [*ORDINARY, max(slate.rules.match_points, 158)]
        too_few = scores if points is None else scores[: scores.index(points)]
        if points is not None:
            assert sure_winner(with_cell(slate, row, side, points)) == side
        if too_few:
            assert sure_winner(with_cell(slate, row, side, too_few[-1])) != side


def test_the_last_cell_of_a_row_needs_the_fewest_points_that_take_or_escape_it():
    rng = random.Random(5)
    slates = [some_slate(rng, some_rules(rng, 1), 1) for _ in range(200)]
    found = in_node(
        SCORING,
        "({rules, standing, side}) => scoring.needs(rules, standing, rules.rows[0], side)",
        [as_case(slate, side=open_cells(slate)[0][1]) for slate in slates],
    )
    for slate, needs in zip(slates, found, strict=True):
        (row, side), rules = open_cells(slate)[0], slate.rules
        rounding = rules.rounding if rules.scoring == "points" else "none"
        others = [
            written_points(each, 1, rounding) for each in slate.cells[row] if each is not None
        ]
        worth = {
            each: written_points(each, 1, rounding) for each in (*ORDINARY, rules.match_points)
        }
        take, escape = (
            min((points for points in worth if worth[points] > rival), default=None)
            for rival in (max(others), min(others))
        )
        assert needs == {"take": take, "escape": escape, "last": True}
        if take is not None:
            assert with_cell(slate, row, side, take).best_and_worst(row)[0] == side
