import random
from functools import cache

import pytest

from beiz.coach.coiffeur.sure_tricks import sure_tricks
from beiz.games.coiffeur.cards import PACK
from beiz.games.coiffeur.contracts import DIRECTIONS, GUSTAVS, SLALOMS, contract
from beiz.games.coiffeur.options import read_rules
from beiz.games.coiffeur.trick import best_card


def can_take(hand, plan, tricks):
    """Tries every lead against every answer of an opponent who holds all the other cards."""

    @cache
    def goes_on(held, out):
        taken = len(hand) - len(held)
        if taken == tricks:
            return True
        for lead in sorted(held):
            answers = sorted(card for card in out if card[0] == lead[0])
            if best_card([lead, *answers], plan[taken]) == lead:
                endings = [out - {card} for card in answers] or [out]
                if all(goes_on(held - {lead}, left) for left in endings):
                    return True
        return False

    return goes_on(frozenset(hand), frozenset(PACK) - set(hand))


def test_top_cards_draw_the_rest_of_a_long_suit():
    hand = ["BA", "BK", "BO", "B8", "B7", "B6", "RA", "RK", "R9", "SA", "S10", "AA"]
    assert sure_tricks(hand, contract("obenabe", read_rules(3, {})).plan) == 10


@pytest.mark.parametrize("name", [*DIRECTIONS, *SLALOMS, *GUSTAVS])
def test_sure_tricks_are_those_of_a_full_search(name):
    luck, counts = random.Random(name), set()
    for _ in range(20):
        rules = read_rules(luck.choice([3, 4]), {"gustav_switch": luck.randint(1, 8)})
        # Hands with a long suit are the ones in which small cards become good.
        long = luck.sample(PACK[:9], luck.randint(3, 8))
        hand = long + luck.sample(PACK[9:], rules.tricks - len(long))
        plan = contract(name, rules).plan
        counts.add(count := sure_tricks(hand, plan))
        assert can_take(hand, plan, count), hand
        assert not can_take(hand, plan, count + 1), hand
    assert len(counts) >= 3
