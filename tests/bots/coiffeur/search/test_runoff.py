import numpy as np
import pytest

from beiz.bots.coiffeur.search.racing import Estimates
from beiz.bots.coiffeur.search.runoff import PRIOR_GROWTH, contenders, runoff

PRIOR_WORLDS = 30
# Option 0 won the race, 1 is a point behind, and 2 is far behind.
MEANS = np.array([[50.0, 49.0, 30.0]] * 2)
RACE = Estimates(0, MEANS, np.ones((2, 3)), np.array([0.0, 20.0, 20.0]))


def always(*worths):
    return lambda running, number: np.tile(np.array(worths)[running, None], (2, 1, number))


def test_only_close_options_contend():
    assert contenders(RACE, 0.1).tolist() == [0, 1]


@pytest.mark.parametrize(("lead", "best"), [(1.0, 0), (10.0, 1)])
def test_a_run_off_overturns_the_race_only_with_enough_evidence(lead, best):
    found = runoff(RACE, np.array([0, 1]), always(0.0, lead, 0.0), PRIOR_WORLDS, 20, 0.1)
    assert found.best == best
    prior = PRIOR_WORLDS + 20 * PRIOR_GROWTH
    expected = (20 * lead - prior) / (20 + prior)
    assert found.means[1, 1] - found.means[1, 0] == pytest.approx(expected)
    assert found.means[0].argmax() == best


def test_without_worlds_the_race_stands():
    found = runoff(RACE, np.array([0, 1]), always(0.0, 99.0, 0.0), PRIOR_WORLDS, 0, 0.1)
    assert (found.best, found.means.tolist()) == (0, MEANS.tolist())


@pytest.mark.parametrize(("margin", "best"), [(0.5, 0), (1.5, 1)])
def test_a_favoured_option_wins_where_the_search_cannot_tell(margin, best):
    found = RACE.in_doubt_for(np.array([False, True, True]), margin)
    assert found.best == found.means[0].argmax() == best
    assert found.means[1].tolist() == MEANS[1].tolist()
