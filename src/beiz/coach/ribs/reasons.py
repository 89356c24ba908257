"""The reason shown for a Ribs action: one fact, from the mover's view alone."""

from collections import Counter

from beiz.coach.interfaces import Reason, Why
from beiz.games.errors import N_
from beiz.games.ribs import cards
from beiz.games.ribs.cards import RANKS, Pair, height
from beiz.games.ribs.trick import is_safe
from beiz.games.ribs.views import FACE_DOWN, RibsTurn

MOST_IN_A_PAIR = 4  # points


class Because(Why):
    """Why a call or a pair. An unseen card is in another hand, or lies face down."""

    HOPELESS = N_("A bid of {bid} can never be made: it only keeps the trick from the others.")
    HOLDS_THE_TOP = N_("No unseen card is higher than your best: no pair is safe against it.")
    MUST_BEAT = N_("You would have to beat cards worth {bid}, of at most {most}.")
    LEAVES_HOPELESS = N_("The bid of {bid} can never be made.")
    OUTRANKED = N_("Unseen cards that are higher than your best: {n}.")
    NEXT_BID = N_("Bidding on would mean beating cards worth {bid}, of at most {most}.")

    UNTOUCHABLE = N_("No pair can be safe against these ribs, and nobody can crack them.")
    NOTHING_SAFE = N_("No pair can be safe against these ribs, but they can be cracked.")
    UNCRACKABLE = N_("Nobody can hold the same pair, so these ribs cannot be cracked.")
    MATCHES = N_("No pair with a card of these ranks is safe. Such cards unseen: {n}.")

    TOO_LATE = N_("The ribs are cracked already, so this pair goes to the cracker.")
    CRACKS = N_("It is the same pair as the ribs.")
    SAFE = N_("It is safe against these ribs.")
    STARVES = N_("After this, the bid of {bid} can no longer be made.")
    ALWAYS_SAFE = N_("It is safe against any ribs that the bidder can hold.")
    OFTEN_SAFE = N_("It is safe against {n} of the {count} pairs that the ribs could be.")
    FEWEST_POINTS = N_("No pair of yours counts less toward the bid if it is beaten.")
    MAY_CRACK = N_("The ribs could be this very pair, and then it cracks them.")
    AT_STAKE = N_("Points that it gives toward the bid if it is beaten: {n}.")
    WITHHOLDS = N_("Folded cards count for nobody. Beaten, these would count {n} toward the bid.")


class _CardCount:
    """What the mover can work out from the cards that it has seen."""

    def __init__(self, view: RibsTurn) -> None:
        deal = view["deal"]
        assert deal["trick"] is not None
        self.view, self.trick, self.lemons = view, deal["trick"], view["rules"]["lemons"]
        pairs = [pair for trick in (*deal["tricks"], self.trick) for pair in trick["pairs"] if pair]
        visible = [card for pair in pairs for card in pair.split()] + view["hand"]
        self.unseen = list((Counter(RANKS * view["players"]) - Counter(visible)).elements())
        self.answers = [
            tuple(pair.split())
            for seat, pair in enumerate(self.trick["pairs"])
            if pair and seat != self.trick["bidder"] and seat not in self.trick["folded"]
        ]

    def above(self, held: list[str] | Pair) -> int:
        """How many unseen cards are higher than all of these."""
        best = max(height(card, self.lemons) for card in held)
        return sum(height(card, self.lemons) > best for card in self.unseen)

    def can_be_made(self, added: int) -> bool:
        """Whether the bid is still in reach, if the mover's pair adds so many points."""
        to_come = MOST_IN_A_PAIR * (self.trick["pairs"].count(None) - 1)
        return sum(map(cards.points, self.answers)) + added + to_come >= self.trick["bid"]


def reason_for(view: RibsTurn, action: str) -> Reason:
    """The reason for one of the view's legal actions."""
    seen, (verb, *words) = _CardCount(view), action.split()
    if verb in ("bid", "pass"):
        return _bid(seen, int(words[0])) if words else _pass(seen)
    pair = (words[0], words[1])
    if verb == "ribs":
        return _ribs(seen, pair)
    if verb == "play":
        return _answer(seen, pair)
    if not seen.can_be_made(0) and seen.can_be_made(MOST_IN_A_PAIR):
        return Because.STARVES(bid=seen.trick["bid"])
    return Because.WITHHOLDS(n=cards.points(pair))


def _most_points(seen: _CardCount) -> int:
    return MOST_IN_A_PAIR * (seen.view["players"] - 1)


def _bid(seen: _CardCount, bid: int) -> Reason:
    if bid > _most_points(seen):
        return Because.HOPELESS(bid=bid)
    if not seen.above(seen.view["hand"]):
        return Because.HOLDS_THE_TOP()
    return Because.MUST_BEAT(bid=bid, most=_most_points(seen))


def _pass(seen: _CardCount) -> Reason:
    bid = seen.trick["bid"]
    if bid > _most_points(seen):
        return Because.LEAVES_HOPELESS(bid=bid)
    if higher := seen.above(seen.view["hand"]):
        return Because.OUTRANKED(n=higher)
    return Because.NEXT_BID(bid=bid + seen.view["rules"]["bid_step"], most=_most_points(seen))


def _ribs(seen: _CardCount, ribs: Pair) -> Reason:
    crackable = ribs in cards.pairs(seen.unseen)
    if not seen.above(ribs):
        return Because.NOTHING_SAFE() if crackable else Because.UNTOUCHABLE()
    if not crackable:
        return Because.UNCRACKABLE()
    return Because.MATCHES(n=sum(card in ribs for card in seen.unseen))


def _answer(seen: _CardCount, pair: Pair) -> Reason:
    trick, points = seen.trick, cards.points(pair)
    assert trick["bidder"] is not None
    ribs = trick["pairs"][trick["bidder"]]
    assert ribs is not None
    possible = cards.pairs(seen.unseen if ribs == FACE_DOWN else ribs.split())
    # Ribs that an earlier answer cracks leave no pair safe, and cannot be cracked again.
    whole = [each for each in possible if each not in seen.answers]
    safe = sum(is_safe(pair, each, seen.lemons) for each in whole)
    top = max(height(card, seen.lemons) for each in possible for card in each)
    holds_top = any(height(card, seen.lemons) == top for card in pair)
    cheapest = points == min(map(cards.points, cards.pairs(seen.view["hand"])))
    candidates = (
        (ribs != FACE_DOWN and not whole, Because.TOO_LATE()),
        (ribs != FACE_DOWN and pair in whole, Because.CRACKS()),
        (ribs != FACE_DOWN and safe > 0, Because.SAFE()),
        (safe == len(possible), Because.ALWAYS_SAFE()),
        (
            not seen.can_be_made(points) and seen.can_be_made(MOST_IN_A_PAIR),
            Because.STARVES(bid=trick["bid"]),
        ),
        (cheapest, Because.FEWEST_POINTS()),
        (holds_top and pair in whole, Because.MAY_CRACK()),
        (safe > 0, Because.OFTEN_SAFE(n=safe, count=len(possible))),
    )
    return next((reason for holds, reason in candidates if holds), Because.AT_STAKE(n=points))
