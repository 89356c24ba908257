import numpy as np

from beiz.bots.ribs.kernels.counting import redeal
from beiz.bots.ribs.kernels.rules import play, shuffle
from beiz.bots.ribs.kernels.state import DEAL, NONE, OVER
from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.assessment import policy_at
from beiz.lab.training.ribs.league import league_tables


def test_no_feature_of_the_policy_reads_a_hidden_card():
    """Training runs the policy on the real deal, so a view does not stand guard there."""
    rng, net = np.random.default_rng(0), shipped_net("expert")
    tables = league_tables(rng, 12)
    tables.deals["open_last_trick"] = False
    for deal, objective in zip(tables.deals, tables.objectives, strict=True):
        shuffle(deal)
        while deal["phase"] != OVER:
            real, actions, _ = policy_at(deal, objective, net)
            if len(actions) > 1:
                world = np.full(1, deal, DEAL)[0]
                redeal(world, int(deal["to_act"]), real["inputs"]["count"], NONE)
                other = policy_at(world, objective, net)[0]
                for features in ("position", "choices"):
                    assert np.array_equal(real["inputs"][features], other["inputs"][features])
            play(deal, int(rng.choice(actions)))
