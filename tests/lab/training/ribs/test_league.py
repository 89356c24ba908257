import numpy as np

from beiz.lab.training.ribs import league, selfplay


def test_an_exploiter_sits_alone_among_learners_at_small_tables():
    tables = league.exploited_tables(np.random.default_rng(0), 200)
    joined = np.isin(tables.seating, league.EXPLOITERS).any(axis=1)
    assert set(tables.deals["players"][joined]) == {4, 5, 6}
    assert set((tables.seating[joined] != selfplay.LEARNER).sum(axis=1)) == {1}
