"""Dealing the unseen cards anew: other seats' hands, their folds, and ribs not yet shown."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from beiz.games.chance import Source
from beiz.games.events import Hands
from beiz.games.interfaces import Json
from beiz.games.ribs import cards
from beiz.games.ribs.cards import Rank
from beiz.games.ribs.options import Rules
from beiz.games.ribs.views import FACE_DOWN, DealView, RibsView


def standing_before(view: RibsView) -> Json:
    """The standing as it was before the view's previous deal."""
    standing, previous = view["standing"], view["previous"]
    before: Json = {"deals": standing["deals"][:-1]}
    if previous and "balances" in standing:
        changes = zip(standing["balances"], previous["chips"], strict=True)
        before["balances"] = [str(Fraction(now) - Fraction(gain)) for now, gain in changes]
    return before


def redeal(
    rules: Rules, deal: DealView, seat: int | None, hand: Sequence[Rank], source: Source
) -> tuple[Hands, list[str]]:
    """Hands and actions that lead to `deal` as `seat`, holding `hand`, has seen it."""
    tricks = [*deal["tricks"], *([deal["trick"]] if deal["trick"] else [])]
    hands: list[list[Rank]] = [[] for _ in range(rules.players)]
    if seat is not None and "hands" not in deal:
        hands[seat] += hand
    shown = " ".join(pair for trick in tricks for pair in trick["pairs"] if pair).split()
    unseen = Counter(rules.pack) - Counter(shown) - Counter(card for held in hands for card in held)
    stock = source.shuffled(list(unseen.elements()), "redeal", 0)

    actions = []
    for trick in tricks:
        actions += [f"bid {bid}" if bid else "pass" for _, bid in trick["calls"]]
        for turn in range(rules.players):
            player = ((trick["bidder"] or 0) + turn) % rules.players
            if pair := trick["pairs"][player]:
                laid = [stock.pop(), stock.pop()] if pair == FACE_DOWN else pair.split()
                verb = "ribs" if turn == 0 else "fold" if player in trick["folded"] else "play"
                actions.append(" ".join((verb, *laid)))
                hands[player] += laid
    for held in hands:
        held += [stock.pop() for _ in range(len(cards.RANKS) - len(held))]
    return tuple(tuple(cards.sort(held)) for held in hands), actions
