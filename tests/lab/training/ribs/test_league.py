import numpy as np

from beiz.lab.training.ribs import league
from beiz.lab.training.ribs.seating import LEARNER


def test_every_table_seats_the_learner_as_it_is_and_at_most_one_kind_of_rival():
    tables = league.league_tables(np.random.default_rng(0), 500)
    assert set(tables.seating[:, 0]) == {LEARNER}
    assert set(tables.daring[:, 0]) == {1}
    assert set(tables.seating.ravel()) == set(league.RIVALS)
    assert max(len(set(seats)) for seats in tables.seating) == 2
    assert tables.daring.min() < 1 < tables.daring.max()
