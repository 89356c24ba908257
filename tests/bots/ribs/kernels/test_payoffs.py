import numpy as np
import pytest
from fixtures.games.ribs_positions import position

from beiz.bots.ribs.kernels.conversion import deal_from
from beiz.bots.ribs.kernels.payoffs import match_chances, objective_for, payoff


def ended(scores):
    deal = deal_from(position({}).view(0))
    deal["points"][:4] = scores
    return deal


def test_a_race_matches_its_closed_form():
    # Seat 0 wins only by taking the next two games.
    assert match_chances([2, 1, 1, 1]) == pytest.approx([1 / 16] + [5 / 16] * 3, abs=1e-3)


def test_each_chance_is_the_mean_of_the_chances_after_the_next_game():
    for needs in ([5, 3, 2, 4, 4], [100, 90, 97, 99]):
        after = [match_chances(list(needs - won)) for won in np.eye(len(needs), dtype=int)]
        assert match_chances(needs) == pytest.approx(np.mean(after, axis=0), abs=1e-3)


def test_a_rival_at_match_point_is_the_worst_winner():
    objective = objective_for([3, 1, 4, 4])
    mine, rivals, harmless = (payoff(ended(won), objective, 0) for won in 9 * np.eye(4)[:3])
    assert mine > harmless > rivals + 0.5


def test_the_margin_of_a_win_is_worth_nothing():
    objective = objective_for([5] * 4)
    assert payoff(ended([9, 8, 0, 0]), objective, 0) == payoff(ended([30, 0, 0, 0]), objective, 0)


def test_a_tie_wins_a_whole_game_but_shares_the_match():
    tie = ended([9, 9, 0, 0])
    assert payoff(tie, objective_for([5] * 4), 0) > payoff(tie, objective_for([1] * 4), 0) > 0
