import numpy as np
import pytest
from fixtures.games.coiffeur_positions import random_deal

from beiz.bots.coiffeur.kernels.terms import bits_of
from beiz.bots.coiffeur.network.weights import net_of
from beiz.bots.coiffeur.search import playouts
from beiz.bots.coiffeur.solver.alpha_beta import new_workspace
from beiz.games.coiffeur.cards import INDEX


def playouts_of(game):
    """The played, solved and exact outcomes, in the true deal and a copy of it."""
    view = game.view(game.to_act)
    start = playouts.start_of(view, game.rules)
    cards = np.array([INDEX[action.split()[1]] for action in view["legal_actions"]])
    hands = [bits_of(hand) for hand in game.record()["deals"][-1]["hands"]]
    worlds, net = np.array([hands, hands]), net_of(game.rules, view["deal"]["contract"])
    exact = playouts.by_solver(start, new_workspace(start.terms, 20), cards, worlds)
    return *playouts.by_net(start, net, cards, worlds, key=1), exact


@pytest.mark.parametrize("left", range(1, playouts.SOLVED_ENDING + 2))
def test_an_ending_is_solved_exactly(left):
    for seed in range(10):
        _, solved, exact = playouts_of(random_deal(seed, cards_left=left))
        assert np.array_equal(solved, exact)


def test_a_solved_ending_brings_the_net_nearer_to_the_exact_result():
    games = [random_deal(seed, cards_left=18) for seed in range(60)]
    played, solved, exact = np.concatenate([playouts_of(game) for game in games], axis=1)
    assert np.array_equal(played[:, 0], played[:, 1])
    assert 0 < abs(solved - exact).mean() < abs(played - exact).mean()
