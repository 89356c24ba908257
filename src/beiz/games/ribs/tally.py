"""Where a deal stands between its tricks: each seat's cards, score and chips."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from beiz.games.ribs import cards
from beiz.games.ribs.cards import LEMON, Rank
from beiz.games.ribs.options import Rules
from beiz.games.ribs.trick import Outcome, Verdict


class Tally(NamedTuple):
    """All by seat. `chips` are the gains less the stakes, and the big pot has the rest."""

    piles: tuple[tuple[Rank, ...], ...]
    scores: tuple[int, ...]
    lemons: tuple[int, ...]
    chips: tuple[int, ...]

    @classmethod
    def opening(cls, rules: Rules) -> Self:
        """Before the first trick, with the stakes for the big pot paid."""
        seats = rules.players
        return cls(((),) * seats, (0,) * seats, (0,) * seats, (-rules.big_stake,) * seats)

    def after(self, rules: Rules, bidder: int, verdict: Verdict, stakes: Sequence[int]) -> Self:
        """After one more trick. Its small pot goes to a bidder who made the bid."""
        piles, scores, lemons = list(self.piles), list(self.scores), list(self.lemons)
        for seat, taken in verdict.taken.items():
            piles[seat] += tuple(taken)
            scores[seat] = cards.score(list(piles[seat]), rules.players, rules.lemons)
            lemons[seat] = 0 if rules.lemons == "off" else piles[seat].count(LEMON)
        chips = [had - stake for had, stake in zip(self.chips, stakes, strict=True)]
        if verdict.outcome is Outcome.MADE:
            chips[bidder] += sum(stakes)
        return type(self)(tuple(piles), tuple(scores), tuple(lemons), tuple(chips))
