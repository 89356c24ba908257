"""The standing of a Ribs match: games won, or chips."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Self

from beiz.games.base import MAX_DEALS
from beiz.games.checks import listed, whole_number
from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import Json, Standing, leaders
from beiz.games.ribs.chips import whole_chips
from beiz.games.ribs.deal import Deal
from beiz.games.ribs.options import Rules

_FRACTION = re.compile(r"-?[0-9]{1,15}(/[1-9][0-9]{0,5})?")
_MAX_SCORE = 200


class Scoreboard(Standing[Deal]):
    """Each deal's scores, and from them games won or exact chip balances."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.deals: list[tuple[int, ...]] = []
        self.games = [0] * rules.players
        self.balances = [Fraction()] * rules.players

    @property
    def deals_finished(self) -> int:
        """The number of deals scored."""
        return len(self.deals)

    @property
    def is_over(self) -> bool:
        """Whether the chip deals are played, or without chips somebody has reached the target."""
        if self.rules.chips:
            return len(self.deals) >= self.rules.chip_deals
        return max(self.games) >= self.rules.target

    def write(self, scores: Sequence[int], chips: Sequence[Fraction] | None = None) -> None:
        """Add a deal: its highest scores win a game each, and `chips` is each seat's gain."""
        self.deals.append(tuple(scores))
        for seat in leaders(scores):
            self.games[seat] += 1
        if chips is not None:
            self.balances = [had + gain for had, gain in zip(self.balances, chips, strict=True)]

    def settle(self, deal: Deal) -> None:
        """Score a finished deal."""
        self.write(deal.scores(), deal.chips_won() if self.rules.chips else None)

    def totals(self) -> list[int]:
        """Whole chips, or games won."""
        return whole_chips(self.balances) if self.rules.chips else list(self.games)

    def result(self) -> Json:
        """The standing in the public shape."""
        chips = self.rules.chips
        return {
            "deals": [list(scores) for scores in self.deals],
            "totals": self.totals(),
            "winners": leaders(self.balances if chips else self.games) if self.is_over else [],
        }

    def to_json(self) -> Json:
        """The deals' scores, and with chips the exact balances, such as "-7/2"."""
        saved: Json = {"deals": [list(scores) for scores in self.deals]}
        if self.rules.chips:
            saved["balances"] = [str(balance) for balance in self.balances]
        return saved

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Fill this empty scoreboard from `deals` and, with chips, `balances`."""
        seats = self.rules.players
        for scores in listed("deals", saved.get("deals", []), 0, MAX_DEALS):
            if self.is_over:
                raise BadOption("The standing has more deals than the match.")
            listed("scores", scores, seats, seats)
            self.write([whole_number("score", each, -_MAX_SCORE, _MAX_SCORE) for each in scores])
        if self.rules.chips and "balances" in saved:
            balances = listed("balances", saved["balances"], seats, seats)
            self.balances = [_read_balance(balance) for balance in balances]
            if sum(self.balances) or (any(self.balances) and not self.deals):
                raise BadOption("The balances must add up to zero, and be zero before any deal.")

    def copy(self) -> Self:
        """An independent, equal scoreboard."""
        clone = type(self)(self.rules)
        clone.deals, clone.games = list(self.deals), list(self.games)
        clone.balances = list(self.balances)
        return clone


def _read_balance(balance: object) -> Fraction:
    text = quoted(balance) if isinstance(balance, int) else balance
    if isinstance(text, str) and _FRACTION.fullmatch(text):
        return Fraction(text)
    raise BadOption("A balance looks like '12' or '-7/2', not {value}.", value=quoted(balance))
