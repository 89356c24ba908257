"""One deal of Ribs: four tricks, each after an auction."""

import copy
import re
from collections.abc import Sequence
from fractions import Fraction
from operator import add
from typing import NamedTuple, Self

from beiz.games import interfaces
from beiz.games.errors import IllegalAction, MalformedAction, quoted
from beiz.games.events import Hands
from beiz.games.ribs import cards, chips
from beiz.games.ribs.auction import Auction
from beiz.games.ribs.cards import INDEX, TRICKS, Pair, Rank
from beiz.games.ribs.options import Rules
from beiz.games.ribs.tally import Tally
from beiz.games.ribs.trick import Laid, Verdict, judge
from beiz.games.ribs.views import FACE_DOWN, DealView, Figures, TrickView
from beiz.games.ribs.violations import Violation

_NUMBER = re.compile(r"[0-9]{1,9}")


class Trick(NamedTuple):
    """An auction and the pairs laid after it, the ribs first. The verdict comes with the last."""

    auction: Auction
    laid: tuple[Laid, ...] = ()
    verdict: Verdict | None = None

    def stakes(self) -> list[int]:
        """What each seat has put in this trick's small pot."""
        movers = [seat for seat, _ in self.auction.calls] + [laid.seat for laid in self.laid]
        stakes = [0] * self.auction.rules.players
        for seat, paid in zip(movers, self.payments(), strict=True):
            stakes[seat] += paid
        return stakes

    def payments(self) -> list[int]:
        """What each move of this trick has put in the small pot: the calls, then the pairs."""
        rules = self.auction.rules
        calls = [chips.bid_cost(rules, bid) for _, bid in self.auction.calls]
        return calls + [chips.fold_cost(rules) * laid.folded for laid in self.laid]

    def worths(self) -> list[int]:
        """By seat, what a pair that was played face up counts toward the bid if it is beaten."""
        worths = [0] * self.auction.rules.players
        for seat, (high, low), folded in self.laid[1:]:
            worths[seat] = 0 if folded else cards.POINTS[high] + cards.POINTS[low]
        return worths


class Deal(interfaces.Deal):
    """A deal. `tricks` are the finished ones; `trick` is the one being bid for or played.

    `totals` are the match's before this deal.
    """

    def __init__(
        self, rules: Rules, number: int, dealer: int, dealt: Hands, totals: Sequence[int] = ()
    ) -> None:
        super().__init__(number, dealer, dealt)
        self.rules = rules
        self.tricks: list[Trick] = []
        self.trick = Trick(Auction.opened_by(dealer, rules))
        self.folded: list[int] = []
        self._totals = tuple(totals) or (0,) * rules.players
        self._tallies: tuple[Tally, ...] = (Tally.opening(rules),)  # and one after each trick
        self._hands = [cards.sort(hand) for hand in dealt]
        self.to_act = dealer

    @property
    def face_up(self) -> bool:
        """Whether the running trick is played open, ribs and all."""
        return self.rules.open_last_trick and len(self.tricks) == TRICKS - 1

    def legal_actions(self) -> list[str]:
        """The calls of the auction, or after it the pairs that may be laid."""
        seat, auction = self.to_act, self.trick.auction
        if seat is None:
            return []
        if auction.bidder is None:
            return [f"bid {bid}" if bid else "pass" for bid in auction.legal_calls()]
        verbs = [verb for verb in ("ribs", "play", "fold") if not self._forbids(verb, seat)]
        pairs = cards.pairs(self._hands[seat])
        return [f"{verb} {high} {low}" for verb in verbs for high, low in pairs]

    def play(self, action: str) -> None:
        """Bid, pass, or lay two cards."""
        seat = self.to_act
        assert seat is not None
        match action.split():
            case ["pass"]:
                return self._call(None)
            case ["bid", bid] if _NUMBER.fullmatch(bid):
                return self._call(int(bid))
            case ["ribs" | "play" | "fold" as verb, one, two] if one in INDEX and two in INDEX:
                high, low = cards.sort((one, two))
                return self._lay(seat, verb, (high, low))
        raise MalformedAction(
            "{value} is no Ribs action. Actions look like 'bid 3', 'pass', 'ribs K 9',"
            " 'play K 9' and 'fold K 9'.",
            value=quoted(action),
        )

    def hand(self, seat: int) -> list[Rank]:
        """The cards that `seat` still holds."""
        return list(self._hands[seat])

    def view(self, seat: int | None) -> DealView:
        """The deal without other seats' face-down cards. Once it is over, all are shown."""
        rules, over = self.rules, self.to_act is None
        view: DealView = {
            "number": self.number,
            "dealer": self.dealer,
            "tricks": [_trick_view(trick, seat, ribs=True, folds=over) for trick in self.tricks],
            "trick": None
            if over
            else _trick_view(self.trick, seat, ribs=self.face_up, folds=False),
            "scores": self.scores(),
            "lemons": list(self._tallies[-1].lemons),
            "folded": list(self.folded),
            "pots": None,
            "figures": self._figures(),
        }
        if rules.chips:
            view["pots"] = {"big": -sum(self.chips_so_far()), "small": sum(self.trick.stakes())}
        if over:
            view["hands"] = [cards.sort(hand) for hand in self.dealt]
        if over and rules.chips:
            view["chips"] = [str(gain) for gain in self.chips_won()]
        return view

    def copy(self) -> Self:
        """An independent deal in the same position."""
        clone = copy.copy(self)
        clone.actions, clone.tricks = list(self.actions), list(self.tricks)
        clone.folded = list(self.folded)
        clone._hands = [list(hand) for hand in self._hands]
        return clone

    def won(self, seat: int) -> list[Rank]:
        """The cards that `seat` has taken."""
        return list(self._tallies[-1].piles[seat])

    def scores(self) -> list[int]:
        """What each seat's cards are worth so far."""
        return list(self._tallies[-1].scores)

    def chips_so_far(self) -> list[int]:
        """Each seat's gain from the finished tricks, less its stakes. The big pot has the rest."""
        return list(self._tallies[-1].chips)

    def chips_won(self) -> list[Fraction]:
        """Each seat's gain from the finished deal, the big pot included."""
        gains = self.chips_so_far()
        shares = chips.split(-sum(gains), self.scores())
        return [gain + share for gain, share in zip(gains, shares, strict=True)]

    def _figures(self) -> Figures:
        """The figures of every moment so far. All seats may see them."""
        rules, tallies = self.rules, self._tallies
        tricks = self.tricks if self.to_act is None else [*self.tricks, self.trick]
        figures: Figures = {
            "most": rules.highest_makeable_bid,
            "worths": [trick.worths() for trick in tricks],
            "scores": [list(tally.scores) for tally in tallies],
        }
        if rules.lemons != "off":
            figures["lemons"] = [list(tally.lemons) for tally in tallies]
        if rules.chips:
            figures["chips"] = [list(map(add, self._totals, tally.chips)) for tally in tallies]
            figures["big_pots"] = [-sum(tally.chips) for tally in tallies]
            figures["payments"] = [trick.payments() for trick in tricks]
        return figures

    def _call(self, bid: int | None) -> None:
        if self.trick.auction.bidder is not None:
            raise IllegalAction(Violation.AUCTION_OVER)
        self.trick = Trick(self.trick.auction.after(bid))
        self.actions.append(f"bid {bid}" if bid else "pass")
        self.to_act = self.trick.auction.waiting[0]

    def _forbids(self, verb: str, seat: int) -> Violation | None:
        """The rule that keeps `seat` from laying cards in this way, if any."""
        bidder, folds = self.trick.auction.bidder, verb == "fold"
        broken = (
            (Violation.AUCTION_RUNNING, bidder is None),
            (Violation.LAY_THE_RIBS, seat == bidder and verb != "ribs"),
            (Violation.NOT_THE_BIDDER, seat != bidder and verb == "ribs"),
            (Violation.NO_FOLDING, folds and not self.rules.folding),
            (Violation.OPEN_TRICK, folds and self.face_up),
            (Violation.ALREADY_FOLDED, folds and seat in self.folded),
        )
        return next((rule for rule, applies in broken if applies), None)

    def _lay(self, seat: int, verb: str, pair: Pair) -> None:
        hand = self._hands[seat]
        if rule := self._forbids(verb, seat):
            raise IllegalAction(rule)
        if any(hand.count(card) < pair.count(card) for card in pair):
            raise IllegalAction(Violation.NOT_IN_HAND, pair=" ".join(pair))
        self.actions.append(" ".join((verb, *pair)))
        for card in pair:
            hand.remove(card)
        if verb == "fold":
            self.folded.append(seat)
        laid = (*self.trick.laid, Laid(seat, pair, folded=verb == "fold"))
        self.trick = Trick(self.trick.auction, laid)
        self.to_act = (seat + 1) % self.rules.players
        if len(laid) == self.rules.players:
            self._reveal()

    def _reveal(self) -> None:
        ribs, *answers = self.trick.laid
        verdict = judge(self.trick.auction.bid, ribs, answers, self.rules.lemons)
        self.tricks.append(self.trick._replace(verdict=verdict))
        tally = self._tallies[-1].after(self.rules, ribs.seat, verdict, self.trick.stakes())
        self._tallies += (tally,)
        self.trick = Trick(Auction.opened_by(ribs.seat, self.rules))
        self.to_act = ribs.seat if len(self.tricks) < TRICKS else None


def _trick_view(trick: Trick, seat: int | None, *, ribs: bool, folds: bool) -> TrickView:
    """`ribs` and `folds` say whether other seats' ribs and folded pairs are shown."""
    auction = trick.auction
    seats = range(auction.rules.players)
    pairs: list[str | None] = [None for _ in seats]
    for laid in trick.laid:
        shown = ribs if laid.seat == auction.bidder else folds or not laid.folded
        pairs[laid.seat] = " ".join(laid.pair) if shown or laid.seat == seat else FACE_DOWN
    view: TrickView = {
        "opener": auction.opener,
        "calls": [list(call) for call in auction.calls],
        "bidder": auction.bidder,
        "bid": auction.bid,
        "pairs": pairs,
        "folded": [laid.seat for laid in trick.laid if laid.folded],
    }
    if verdict := trick.verdict:
        view["outcome"] = verdict.outcome.value
        view["fates"] = [verdict.fates[each].value for each in seats]
        view["beaten"] = verdict.beaten
        view["won"] = [cards.points(verdict.taken.get(each, ())) for each in seats]
    return view
