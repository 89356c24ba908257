import pytest
from fixtures.games.coiffeur_positions import random_deal

from beiz.coach.coiffeur.hindsight import look_back


def perfect(game, action, declarers):
    """What the declarer's side writes after `action`, by trying every card through the rules."""
    game = game.copy()
    game.move(action)
    if game.deals_finished:
        return min(game.view(None)["previous"]["written"], 157)
    wish = max if game.side_of(game.to_act) == declarers else min
    return wish(perfect(game, each, declarers) for each in game.legal_actions())


@pytest.mark.parametrize("seed", range(15))
def test_late_in_a_deal_hindsight_is_what_perfect_play_makes(seed):
    game = random_deal(seed, cards_left=9)
    declarers = game.side_of(game.view(None)["deal"]["declarer"])
    made = {action: perfect(game, action, declarers) for action in game.legal_actions()}
    if game.side_of(game.to_act) != declarers:
        made = {action: 157 - points for action, points in made.items()}
    worst = min(made, key=made.get)
    seen = look_back(game, [worst], 0)
    assert (seen.basis, seen.played_points) == ("perfect", made[worst])
    assert seen.best_points == made[seen.best] == max(made.values())
