"""Steps through an episode as OpenSpiel needs it: chance draws one seat or one card at a time.

Chance outcomes are numbered: first the distinct cards of the pack, then the seats. A seat is drawn
as the first dealer, or as the side that takes the next place in a cut.
"""

import copy
from collections import Counter
from collections.abc import Iterator
from typing import Any, Self

from beiz.games.chance import Source
from beiz.games.errors import IllegalAction
from beiz.games.events import Cut, Dealt, Tie
from beiz.games.interfaces import View
from beiz.lab.envs.encoding import encoding_for
from beiz.lab.envs.episode import Episode


class Stepper:
    """An episode in progress. It holds no OpenSpiel object, so it can be copied and pickled."""

    def __init__(self, episode: Episode) -> None:
        self.episode = episode
        self.game = episode.undealt(0)
        self.has_dealer = episode.first_dealer is not None
        self.encoding = encoding_for(episode.game, episode.rules)
        self.cards, self._copies = zip(*Counter(episode.rules.pack).items(), strict=True)
        self.drawn: tuple[int, ...] = ()  # the outcomes so far of the deal or cut being drawn
        self.public_history = ""  # the finished deals and cuts, which everybody has seen
        self.is_over = False

    def __deepcopy__(self, memo: Any) -> Self:
        clone = copy.copy(self)
        clone.game = self.game.copy()
        return clone

    def chance_weights(self) -> dict[int, int]:
        """Each outcome of the chance step that is due, and its weight."""
        seats, due = len(self.cards), self.game.chance
        if not self.has_dealer:
            return dict.fromkeys(range(seats, seats + self.game.players), 1)
        if isinstance(due, Tie):
            return {seats + side: 1 for side in due.sides if seats + side not in self.drawn}
        left = dict(enumerate(self._copies))
        for card in self.drawn:
            left[card] -= 1
        return {card: copies for card, copies in left.items() if copies}

    def outcome_name(self, outcome: int) -> str:
        """A chance outcome in words."""
        seat = outcome - len(self.cards)
        return f"deal {self.cards[outcome]}" if seat < 0 else f"draw {seat}"

    def advance(self, number: int) -> None:
        """Take a chance outcome, or make the move with this number."""
        game = self.game
        if game.to_act is not None or self.is_over:
            game.move(self.encoding.action(number, game.legal_actions()))
            if game.to_act is None:
                self.public_history += f"{game.record()['deals'][-1]}\n"
        elif self.has_dealer and not isinstance(game.chance, Tie):
            self._deal(number)
        else:
            self._draw_seat(number)
        self.is_over = self.game.to_act is None and self.episode.is_over(self.game)

    def _deal(self, card: int) -> None:
        players = self.game.players
        if card not in range(len(self.cards)) or self.drawn.count(card) == self._copies[card]:
            raise _impossible(card)
        self.drawn += (card,)
        if len(self.drawn) == sum(self._copies):
            dealt = [self.cards[each] for each in self.drawn]
            self.game.apply(Dealt(tuple(tuple(dealt[seat::players]) for seat in range(players))))
            self.drawn = ()

    def _draw_seat(self, outcome: int) -> None:
        if outcome not in self.chance_weights():
            raise _impossible(outcome)
        self.drawn += (outcome,)
        seats = tuple(each - len(self.cards) for each in self.drawn)
        tie = self.game.chance
        if not isinstance(tie, Tie):
            self.game, self.has_dealer, self.drawn = self.episode.undealt(0, seats[0]), True, ()
        elif len(seats) == len(tie.sides):
            self.game.apply(Cut(tie.row, seats))
            self.public_history += f"cut: {seats}\n"
            self.drawn = ()

    def redealt(self, view: View, source: Source) -> Iterator[int]:
        """The steps of a deal that agrees with `view`, with the hidden cards dealt anew."""
        hands, actions = self.game.redeal(
            self.episode.rules, view["deal"], view["seat"], view["hand"], source
        )
        yield from (self.cards.index(card) for turn in zip(*hands, strict=True) for card in turn)
        yield from map(self.encoding.number, actions)


def _impossible(outcome: int) -> IllegalAction:
    return IllegalAction("Chance has no outcome {number} here.", number=outcome)
