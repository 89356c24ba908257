import random

import numpy as np
import pytest
from fixtures.games.coiffeur_positions import set_up
from fixtures.games.playing import from_standing

from beiz.bots.coiffeur.kernels.rules import MATCH, NO_TRICK
from beiz.bots.coiffeur.slate_value.outlook import outlook_of
from beiz.bots.coiffeur.slate_value.payoffs import payoff, payoff_by_outcome
from beiz.games.coiffeur.options import read_rules
from beiz.games.coiffeur.slate import Slate


def outlook(cells=None, players=3, **rules):
    game = set_up([""] * players, cells=cells, **rules)
    return outlook_of(game.view(None), game.rules)


@pytest.mark.parametrize("preset", ["three", "teams", "four"])
@pytest.mark.parametrize("scoring", ["marks", "points"])
@pytest.mark.parametrize("bonus", [0, 50])
def test_the_last_cell_of_a_row_pays_what_the_slate_pays(preset, scoring, bonus):
    options = {"preset": preset, "scoring": scoring, "match_bonus": bonus}
    rules, rng = read_rules(None, options | {"no_trick_penalty": bonus // 2}), random.Random(1)
    others = rng.sample(range(1, 157), rules.sides - 1)
    pays = payoff_by_outcome(rules, 5, (None, *others), 0).mean
    written = {NO_TRICK: (0, "no-trick"), MATCH: (257, "match")}
    written |= {1 + points: (points, None) for points in range(158) if points not in others}
    for outcome, cell in written.items():
        slate = Slate(rules)
        for side, (points, sweep) in enumerate([cell, *((points, None) for points in others)]):
            slate.write(rules.rows[5].id, side, points, sweep)
        assert pays[outcome] == pytest.approx(slate.totals())


@pytest.mark.parametrize(("bonus", "chance"), [(20, 0), (30, 1)])
def test_a_match_that_is_written_counts_its_bonus_once(bonus, chance):
    rows = [{"id": "acorns"}, {"id": "bells", "factor": 3}]
    start = {"cells": {"acorns": [257, 50], "bells": [0, 150]}}  # 25 against 50
    game = from_standing("coiffeur", start, players=4, rows=rows, match_bonus=bonus)
    assert outlook_of(game.view(None), game.rules).chances()[0] == pytest.approx(chance, abs=1e-6)


def test_bonus_and_penalty_set_the_sweeps_apart():
    plain = outlook(players=4, match_points=157).worth(0, 0, 0)
    house = outlook(players=4, match_points=157, match_bonus=50, no_trick_penalty=20).worth(0, 0, 0)
    assert (plain[MATCH], plain[NO_TRICK]) == pytest.approx((plain[1 + 157], plain[1 + 0]))
    assert house[MATCH] - house[1 + 157] == pytest.approx(50, rel=0.1)
    assert house[1 + 0] - house[NO_TRICK] == pytest.approx(20, rel=0.1)


def test_a_cut_is_an_even_chance():
    rules = read_rules(3, {})
    assert payoff(rules, 0, (71, 71, 40)).mean == pytest.approx([0.5, 0.5, -1])
    assert payoff(rules, 0, (71, 71, 71)).mean == pytest.approx([0, 0, 0])


def test_between_104_and_28_a_score_of_38_is_worth_exactly_as_much_as_100():
    worth = outlook({"bells": [None, 104, 28]}).worth(0, 0, 3)
    assert worth[1 + 20] < worth[1 + 38] == pytest.approx(worth[1 + 100])
    assert worth[1 + 100] < worth[1 + 105] < worth[MATCH]


def test_a_rival_defender_wants_the_declarer_to_beat_the_leader():
    """Seat 1 has lost the row whatever happens; seat 2 leads it, and the game."""
    cells = {"joker1": [None, 0, 80], "joker2": [30, 90, 120], "gustav": [30, 120, 90]}
    worth = {me: outlook(cells).worth(me, 0, 8) for me in (1, 2)}
    assert worth[1][1 + 100] > worth[1][1 + 60]
    assert worth[2][1 + 100] < worth[2][1 + 60]


def test_dearer_and_freer_rows_cost_more_to_spend():
    costs = list(outlook(players=4).open_rows[0].keep_costs.values())
    assert costs == sorted(costs)
    assert costs[7] / 8 > costs[5] / 6


def test_chances_start_even_and_follow_the_slate():
    assert outlook().chances() == pytest.approx(np.full(3, 1 / 3))
    chances = outlook({"joker2": [257, 60]}, players=4).chances()
    assert 0.85 < chances[0] < 1
    assert chances.sum() == pytest.approx(1)


def test_a_side_far_behind_values_only_the_match():
    rows = [{"id": "acorns"}, {"id": "bells"}]
    cells = {"acorns": [50, 150], "bells": [None, 90]}
    worth = outlook(cells, players=4, rows=rows).worth(0, 0, 1)
    assert worth[MATCH] - worth[1 + 157] > 2 * (worth[1 + 157] - worth[1 + 57])
