from fixtures.games.ribs_positions import position

from beiz.bots.ribs import expert
from beiz.bots.ribs.kernels.conversion import action_text
from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.assessment import assess
from beiz.bots.ribs.search.decision import strategy


def expert_strategy(game):
    assessment = assess(game.view(game.to_act), 0, shipped_net("expert"))
    deal, (actions, chances) = assessment.deal, strategy(assessment, expert.EFFORT)
    return {action_text(deal, int(a)): chance for a, chance in zip(actions, chances, strict=True)}


def test_the_experts_ribs_are_mixed():
    game = position({0: "A K Q J 10 9 8 7"}, "bid 2, bid 3, pass, pass, bid 4, bid 5, bid 6, pass")
    assert max(expert_strategy(game).values()) < 0.9
