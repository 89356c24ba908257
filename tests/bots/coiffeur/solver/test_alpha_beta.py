import numba
from fixtures.games.coiffeur_positions import in_kernels, outcome_written, random_deal

from beiz.bots.coiffeur.kernels.rules import after, legal_cards, outcome_of
from beiz.bots.coiffeur.solver.alpha_beta import new_workspace, solve
from beiz.games.coiffeur.cards import INDEX


def by_the_rules(game, declarer):
    if game.deals_finished:
        return outcome_written(game)
    outcomes = []
    for action in game.legal_actions():
        branch = game.copy()
        branch.play(action)
        outcomes.append(by_the_rules(branch, declarer))
    return (max if game.side_of(game.to_act) == game.side_of(declarer) else min)(outcomes)


@numba.njit
def by_minimax(terms, position, hands):
    if position.trick == terms.tricks:
        return outcome_of(terms, position)
    legal = legal_cards(terms, position, hands[position.seat] & ~position.gone)
    least, most = 999, -1
    for card in range(36):
        if legal >> card & 1:
            outcome = by_minimax(terms, after(terms, position, card), hands)
            least, most = min(least, outcome), max(most, outcome)
    return most if terms.side >> position.seat & 1 else least


def test_the_solver_agrees_with_brute_force_on_the_rules():
    for seed in range(120):
        game = random_deal(seed, cards_left=1 + seed % 11)
        terms, position, hands = in_kernels(game)
        assert solve(terms, position, hands, new_workspace(terms, 12)) == by_the_rules(
            game, terms.declarer
        )


def test_a_deal_that_is_over_is_solved_as_it_was_written():
    for seed in range(30):
        game = random_deal(seed, cards_left=1)
        terms, position, hands = in_kernels(game)
        (action,) = game.legal_actions()
        game.play(action)
        end = after(terms, position, INDEX[action.split()[1]])
        assert solve(terms, end, hands, new_workspace(terms, 1)) == outcome_written(game)


def test_the_solver_agrees_with_minimax_where_its_table_and_bounds_come_into_play():
    for seed in range(150):
        terms, position, hands = in_kernels(random_deal(seed, cards_left=12 + seed % 4))
        assert solve(terms, position, hands, new_workspace(terms, 16)) == by_minimax(
            terms, position, hands
        )


def test_a_deep_position_is_worth_what_its_best_card_is_worth_whatever_the_table_holds():
    for seed in range(45):
        terms, position, hands = in_kernels(random_deal(seed, cards_left=24 - seed % 4))
        legal = legal_cards(terms, position, hands[position.seat] & ~position.gone)
        shared = new_workspace(terms, 24)
        outcomes = [
            solve(terms, after(terms, position, card), hands, shared)
            for card in range(36)
            if legal >> card & 1
        ]
        best = max if terms.side >> position.seat & 1 else min
        assert solve(terms, position, hands, new_workspace(terms, 8)) == best(outcomes)
