from itertools import combinations

import numpy as np
import pytest
from fixtures.games.ribs_positions import random_moments

from beiz.bots.ribs.kernels.conversion import deal_from, pair_text, ranks
from beiz.bots.ribs.kernels.counting import (
    COUNT,
    chance_above,
    chance_held,
    count_cards,
    points_caught,
)
from beiz.bots.ribs.kernels.encoding import HIGH, LOW, PAIRS
from beiz.bots.ribs.kernels.state import new_record
from beiz.games.ribs import cards
from beiz.games.ribs.trick import is_safe


def counted(view):
    deal, count = deal_from(view), new_record(COUNT)
    count_cards(deal, view["seat"], count)
    return deal, count


def third_tricks():
    """Small tables, where every hand of the unseen cards can be listed."""
    for seed in range(40):
        for game, _ in random_moments(seed):
            if game.players > 4:
                break
            if len(game.view(None)["deal"]["tricks"]) == 2:
                yield game.view(game.to_act)
                break


def test_the_chances_are_those_of_listing_every_hand():
    views = list(third_tricks())
    assert {view["rules"]["lemons"] == "off" for view in views} == {True, False}
    for view in views:
        deal, count = counted(view)
        unseen = np.repeat(np.arange(8), count["unseen"])
        hands = np.array([np.bincount(hand, minlength=8) for hand in combinations(unseen, 4)])
        named = [ranks(deal["lemons"])[rank] for rank in unseen]
        for pair in range(PAIRS):
            needed = np.bincount([HIGH[pair], LOW[pair]], minlength=8)
            held = (hands >= needed).all(axis=1).mean()
            assert chance_held(count, pair) == pytest.approx(held, abs=1e-5)
            above = hands[:, : HIGH[pair]].any(axis=1).mean()
            assert chance_above(count, int(HIGH[pair])) == pytest.approx(above)
            ribs, lemons = tuple(pair_text(deal["lemons"], pair).split()), view["rules"]["lemons"]
            caught = [
                0 if is_safe(answer, ribs, lemons) else cards.points(answer)
                for answer in combinations(named, 2)
            ]
            assert points_caught(deal, count, pair) == pytest.approx(np.mean(caught))
