"""One deal of Coiffeur: the contract is chosen, and the tricks are played."""

import copy
from collections.abc import Sequence
from typing import NamedTuple, Self

from beiz.games import interfaces
from beiz.games.coiffeur import cards
from beiz.games.coiffeur.cards import DEAL_POINTS, LAST_TRICK_POINTS, PACK, Card
from beiz.games.coiffeur.contracts import CONTRACTS, Contract, Mode, contract
from beiz.games.coiffeur.declaring import choosers
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.rows import Row
from beiz.games.coiffeur.trick import Trick, best_card, legal_cards, violation
from beiz.games.coiffeur.views import DealView, TrickView
from beiz.games.coiffeur.violations import Violation
from beiz.games.errors import IllegalAction, MalformedAction, quoted
from beiz.games.events import Hands

MATCH, NO_TRICK = "match", "no-trick"

_PLAY = {card: f"play {card}" for card in PACK}
_CARD_PLAYED = {action: card for card, action in _PLAY.items()}


class Declaration(NamedTuple):
    """Who plays what, and in which row it will be written."""

    seat: int
    row: Row
    contract: Contract


class Deal(interfaces.Deal):
    """A deal. `open_rows` holds, for each side, the rows that it has yet to fill."""

    same_view_for_all = True

    def __init__(
        self, rules: Rules, number: int, dealer: int, dealt: Hands, open_rows: Sequence[list[Row]]
    ) -> None:
        super().__init__(number, dealer, dealt)
        self.rules = rules
        self.passed: list[int] = []
        self.declaration: Declaration | None = None
        self.tricks: list[Trick] = []
        self.trick: list[Card] = []
        self._hands = [cards.sort(hand) for hand in dealt]
        self._open_rows = [open_rows[seat % rules.sides] for seat in range(rules.players)]
        self._choosers = choosers(dealer, [bool(rows) for rows in self._open_rows])
        self._legal_cards: list[Card] = []
        self.leader = self.to_act = self._choosers[0]

    def legal_actions(self) -> list[str]:
        """The cards that may be played, or before that the declarations and the pass."""
        if self.declaration or self.to_act is None:
            return [_PLAY[card] for card in self._legal_cards]
        rows = self._open_rows[self.to_act]
        declarations = [f"declare {row.id} {name}" for row in rows for name in row.contracts]
        return ["pass", *declarations] if self._may_pass() else declarations

    def play(self, action: str) -> None:
        """Pass, declare or play a card."""
        seat = self.to_act
        assert seat is not None
        if card := _CARD_PLAYED.get(action):
            return self._play_card(seat, card)
        match action.split():
            case ["play", card] if card in _PLAY:
                return self._play_card(seat, card)
            case ["pass"]:
                return self._pass(seat)
            case ["declare", row, name] if name in CONTRACTS:
                return self._declare(seat, row, name)
            case ["declare", _, name]:
                raise MalformedAction(
                    "{value} is no contract. The contracts are {choices}.",
                    value=quoted(name),
                    choices=", ".join(CONTRACTS),
                )
        raise MalformedAction(
            "{value} is no Coiffeur action. Actions look like 'pass', 'declare bells bells'"
            " and 'play BA'.",
            value=quoted(action),
        )

    def hand(self, seat: int) -> list[Card]:
        """The cards that `seat` still holds."""
        return list(self._hands[seat])

    def view(self, seat: int | None) -> DealView:
        """The deal as every seat sees it: all that is played is played face up."""
        declared = self.declaration
        plan = declared.contract.plan if declared else ()
        points = [0] * self.rules.players
        for trick in self.tricks:
            points[trick.winner] += trick.points
        view: DealView = {
            "number": self.number,
            "dealer": self.dealer,
            "passed": list(self.passed),
            "declarer": declared.seat if declared else None,
            "row": declared.row.id if declared else None,
            "contract": declared.contract.name if declared else None,
            "plan": [mode.name for mode in plan],
            "tricks": list(map(_trick_view, self.tricks, plan)),
            "trick": None,
            "points": points,
        }
        if declared and declared.row.name:
            view["row_name"] = declared.row.name
        if declared and self.to_act is None:
            view["hands"] = [cards.sort(hand) for hand in self.dealt]
            view["written"], view["sweep"] = self.outcome(declared)
        elif declared:
            view["trick"] = {"leader": self.leader, "cards": list(self.trick)}
        return view

    def copy(self) -> Self:
        """An independent deal in the same position."""
        clone = copy.copy(self)
        clone.actions, clone.passed = list(self.actions), list(self.passed)
        clone.tricks, clone.trick = list(self.tricks), list(self.trick)
        clone._hands = [list(hand) for hand in self._hands]
        return clone

    def outcome(self, declaration: Declaration) -> tuple[int, str | None]:
        """What the declarer's side writes for the finished deal, and its sweep, if any."""
        sides = self.rules.sides
        won = [trick for trick in self.tricks if trick.winner % sides == declaration.seat % sides]
        tricks, points = len(won), sum(trick.points for trick in won)
        if declaration.contract.misere:
            tricks, points = len(self.tricks) - tricks, DEAL_POINTS - points
        if tricks == len(self.tricks):
            return self.rules.match_points, MATCH
        return points, None if tricks else NO_TRICK

    def _may_pass(self) -> bool:
        return len(self.passed) < len(self._choosers) - 1

    def _pass(self, seat: int) -> None:
        if self.declaration:
            raise IllegalAction(Violation.ALREADY_DECLARED)
        if not self._may_pass():
            passed_before = seat in self.passed
            raise IllegalAction(
                Violation.IN_THE_BARREL if passed_before else Violation.LAST_TO_DECLARE
            )
        self.actions.append("pass")
        self.passed.append(seat)
        self.to_act = self._choosers[len(self.passed)]

    def _declare(self, seat: int, row_id: str, name: str) -> None:
        if self.declaration:
            raise IllegalAction(Violation.ALREADY_DECLARED)
        row = next((row for row in self.rules.rows if row.id == row_id), None)
        if row is None:
            choices = ", ".join(row.id for row in self._open_rows[seat])
            raise IllegalAction(Violation.NO_SUCH_ROW, value=quoted(row_id), choices=choices)
        if row not in self._open_rows[seat]:
            raise IllegalAction(Violation.ROW_FILLED, row=row.name or row.id)
        if name not in row.contracts:
            raise IllegalAction(Violation.NOT_IN_ROW, row=row.name or row.id, contract=name)
        self.actions.append(f"declare {row.id} {name}")
        self.declaration = Declaration(seat, row, contract(name, self.rules))
        self._lead(seat)

    def _play_card(self, seat: int, card: Card) -> None:
        if self.declaration is None:
            raise IllegalAction(Violation.DECLARE_FIRST)
        played = self.declaration.contract
        mode = played.plan[len(self.tricks)]
        if card not in self._legal_cards:
            raise violation(card, self._hands[seat], self.trick, mode)
        self.actions.append(_PLAY[card])
        self._hands[seat].remove(card)
        self.trick.append(card)
        if len(self.trick) == self.rules.players:
            self._take_trick(mode, played)
        else:
            self.to_act = seat = (seat + 1) % self.rules.players
            self._legal_cards = legal_cards(
                self._hands[seat], self.trick, mode, must_trump=self.rules.must_trump
            )

    def _take_trick(self, mode: Mode, played: Contract) -> None:
        trick, self.trick = self.trick, []
        winner = (self.leader + trick.index(best_card(trick, mode))) % self.rules.players
        points = sum([played.values[card] for card in trick])
        if not self._hands[winner]:
            points += LAST_TRICK_POINTS
        self.tricks.append(Trick(self.leader, tuple(trick), winner, points))
        self._lead(winner)

    def _lead(self, seat: int) -> None:
        self.leader = seat
        self._legal_cards = self.hand(seat)
        self.to_act = seat if self._legal_cards else None


def _trick_view(trick: Trick, mode: Mode) -> TrickView:
    trumped = any(card[0] == mode.trump for card in trick.cards)
    return {
        "leader": trick.leader,
        "cards": list(trick.cards),
        "winner": trick.winner,
        "points": trick.points,
        "why": "trump" if trumped else "lowest" if mode.bottom_up else "highest",
    }
