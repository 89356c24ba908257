from collections import Counter

import pytest
from fixtures.games.ribs_positions import position

import beiz
from beiz.bots.ribs.mix import mix


def test_the_mix_is_how_often_the_expert_plays_each_move():
    calls = "bid 2,bid 3,bid 4,bid 5,bid 6,bid 7,pass,pass,bid 8,pass"
    view = position({0: "A A K Q 10 9 8 7"}, calls).view(0)
    shares = mix(view)
    played = Counter(beiz.bot("expert", seed=seed).choose(view) for seed in range(50))
    assert len(shares) > 1
    assert list(shares.values()) == sorted(shares.values(), reverse=True)
    for action in {*shares, *played}:
        assert played[action] / 50 == pytest.approx(shares.get(action, 0), abs=0.25)
