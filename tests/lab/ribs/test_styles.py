import pytest
from fixtures.games.ribs_positions import position

from beiz.lab.ribs import styles

HAND = "A A K Q J 10 8 7"
ANSWERING = "bid 2, pass, pass, pass, ribs 7 7"
HANDS = {0: "9 9 9 10 8 8 7 7", 1: HAND}


@pytest.mark.parametrize(
    ("player", "actions", "expected"),
    [
        (styles.timid(), "bid 2", "pass"),
        (styles.timid(), ANSWERING, "play A A"),
        (styles.reckless(), ",".join(f"bid {bid}" for bid in range(2, 7)), "bid 7"),
        (styles.reckless(), ANSWERING, "play K Q"),
        (styles.highest_ribs(), "bid 2, bid 3, pass, pass, pass", "ribs A A"),
        (styles.always_outbid(0), ",".join(f"bid {bid}" for bid in range(2, 31)), "bid 31"),
        (styles.never_bid(0), "bid 2", "pass"),
        (styles.guess_ace_king(0), ANSWERING, "play A K"),
    ],
)
def test_a_style_keeps_its_habit(player, actions, expected):
    assert player(position(HANDS, actions).view(1)) == expected


def test_only_the_mixed_policy_varies_with_its_seed():
    view = position(HANDS, ANSWERING).view(1)
    assert len({styles.policy(seed)(view) for seed in range(40)}) > 1
    assert len({styles.policy(seed, mixed=False)(view) for seed in range(40)}) == 1
