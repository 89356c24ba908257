"""The auction before each trick."""

from dataclasses import dataclass, replace
from typing import Self

from beiz.games.errors import IllegalAction
from beiz.games.ribs.options import Rules
from beiz.games.ribs.violations import Violation

OPENING_BID = 2


@dataclass(frozen=True)
class Auction:
    """An auction so far. `waiting` holds the seats that have not passed, the next to call first."""

    rules: Rules
    opener: int
    waiting: tuple[int, ...]
    calls: tuple[tuple[int, int | None], ...] = ()
    bid: int = 0

    @classmethod
    def opened_by(cls, opener: int, rules: Rules) -> Self:
        """An auction in which nobody has called yet."""
        seats = tuple((opener + step) % rules.players for step in range(rules.players))
        return cls(rules, opener, seats)

    @property
    def bidder(self) -> int | None:
        """The one who is left when all others have passed."""
        return self.waiting[0] if len(self.waiting) == 1 else None

    @property
    def next_bid(self) -> int:
        """The only bid that may be made now."""
        return self.bid + self.rules.bid_step if self.calls else OPENING_BID

    def legal_calls(self) -> list[int | None]:
        """The bid that may be made, and None if passing is allowed."""
        if not self.calls:
            return [OPENING_BID]
        return [self.next_bid, None] if self.next_bid <= self.rules.highest_bid else [None]

    def after(self, bid: int | None) -> Self:
        """The auction after the next seat has bid, or with None passed."""
        if bid not in self.legal_calls():
            raise self._violation()
        seat, *others = self.waiting
        calls = (*self.calls, (seat, bid))
        if bid is None:
            return replace(self, calls=calls, waiting=tuple(others))
        return replace(self, calls=calls, waiting=(*others, seat), bid=bid)

    def _violation(self) -> IllegalAction:
        if not self.calls:
            return IllegalAction(Violation.MUST_OPEN)
        if self.next_bid > self.rules.highest_bid:
            return IllegalAction(Violation.ABOVE_THE_PACK, limit=self.rules.highest_bid)
        return IllegalAction(Violation.WRONG_BID, bid=self.next_bid)
