"""The base class of every game: a series of deals, the chance steps, views and the record."""

import copy
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from beiz.games.chance import Source
from beiz.games.checks import listed, whole_number
from beiz.games.errors import N_, BadOption, IllegalAction, MalformedAction, Rule, quoted
from beiz.games.events import Cut, Dealt, Event, Hands, Move, Shuffle, Tie
from beiz.games.interfaces import MAX_ACTION_LENGTH, DealT, Json, Rules, Standing

RECORD_FORMAT = 1
MAX_DEALS = 2000

RulesT = TypeVar("RulesT", bound=Rules)


class Violation(Rule):
    """The rules that a move can break in any game."""

    GAME_OVER = N_("The game is over.")
    OUT_OF_ORDER = N_("The game is waiting for something else: a deal, a cut or a move.")


class Game(ABC, Generic[RulesT, DealT]):
    """A game in progress. Make one with `beiz.new_game` or `beiz.load`."""

    name: ClassVar[str]
    packet: ClassVar[int]  # how many cards are dealt to a player at a time

    def __init__(
        self, rules: RulesT, first_dealer: int, source: Source, start: Json | None = None
    ) -> None:
        """A game before its first chance step, from the standing `start` if one is given."""
        self.rules = rules
        self.players = rules.players
        self.sides = rules.sides
        self.first_dealer = first_dealer
        self.standing = self._new_standing()
        if start is not None:
            self.standing.restore(start)
        self._start = self.standing.to_json() if self.standing.deals_finished else None
        self._source = source
        self._fixed: tuple[Hands, ...] = ()
        self._deal: DealT | None = None
        self._finished: list[DealT] = []
        self._cuts: dict[int, Cut] = {}  # by the deal that each follows
        self._tie: Tie | None = None

    @classmethod
    @abstractmethod
    def read_rules(cls, players: object, given: Mapping[str, Any]) -> RulesT:
        """Check the `given` options, and fill in what they leave out."""

    @classmethod
    def read_rules_for_scoring(cls, players: object, given: Mapping[str, Any]) -> RulesT:
        """The same for a game with real cards, which may have rules that we cannot play."""
        return cls.read_rules(players, given)

    @classmethod
    def default_options(cls) -> Json:
        """Every option of the game, with its default."""
        return cls.read_rules(None, {}).to_json()

    @classmethod
    @abstractmethod
    def catalogue(cls) -> Json:
        """The presets, options and limits that a rules editor can offer."""

    @staticmethod
    @abstractmethod
    def standing_before(view: Any) -> Json:
        """The standing before the previous deal in a view of this game, ready to `restore`."""

    @staticmethod
    @abstractmethod
    def redeal(
        rules: RulesT, deal: Any, seat: int | None, hand: Sequence[str], source: Source
    ) -> tuple[Hands, list[str]]:
        """Hands and actions that lead to a view's `deal`, with the unseen cards dealt anew."""

    @abstractmethod
    def _new_standing(self) -> Standing[DealT]: ...

    @abstractmethod
    def _new_deal(self, number: int, dealer: int, hands: Hands) -> DealT: ...

    @property
    def to_act(self) -> int | None:
        """The seat to move, or None at the end."""
        return None if self._deal is None else self._deal.to_act

    @property
    def is_over(self) -> bool:
        """Whether the game has been played to its end."""
        return self._deal is None and self._tie is None and self.standing.is_over

    @property
    def deals_finished(self) -> int:
        """How many deals have been scored, which is also the running deal's number."""
        return self.standing.deals_finished

    def side_of(self, seat: int) -> int:
        """The side for which `seat` plays."""
        return seat % self.sides

    def legal_actions(self) -> list[str]:
        """What the seat to act may do, each action once."""
        return [] if self._deal is None else self._deal.legal_actions()

    def play(self, action: str) -> None:
        """Make a move; after a deal's last card, cut if need be and deal the next.

        Raises `MalformedAction` or `IllegalAction`, and then changes nothing.
        """
        self.move(action)
        if self._deal is None:
            self.take_chances()

    def view(self, seat: int | None) -> Json:
        """All that `seat` may know, and nothing else, as plain JSON data. None is a spectator."""
        if seat is not None:
            seat = whole_number("seat", seat, 0, self.players - 1)
        return self.viewer()(seat)

    def settled_view(self) -> Json:
        """The parts of a view that only the end of a deal changes."""
        return {
            "rules": self.rules.to_json(),
            "standing": self.standing.view(),
            "previous": self._finished[-1].view(None) if self._finished else None,
        }

    def viewer(self, settled: Json | None = None) -> Callable[[int | None], Json]:
        """A faster `view` for many seats of this position. Its views share their public parts.

        They also share `settled`, which is a `settled_view` from earlier in this deal.
        """
        deal, settled = self._deal, settled or self.settled_view()
        public = deal.view(None) if deal is not None and deal.same_view_for_all else None

        def view(seat: int | None) -> Json:
            return {
                "game": self.name,
                "players": self.players,
                "seat": seat,
                "rules": settled["rules"],
                "to_act": self.to_act,
                "is_over": self.is_over,
                "legal_actions": self.legal_actions() if seat == self.to_act else [],
                "standing": settled["standing"],
                "hand": [] if deal is None or seat is None else deal.hand(seat),
                "deal": None if deal is None else public or deal.view(seat),
                "previous": settled["previous"],
            }

        return view

    def result(self) -> Json:
        """The standing so far. `winners` is empty until the end."""
        return self.standing.result()

    def record(self, *, finished_only: bool = False) -> Json:
        """All that has happened, as plain JSON data that `beiz.load` replays."""
        deals = self._finished if finished_only else self._deals()
        record: Json = {
            "format": RECORD_FORMAT,
            "game": self.name,
            "players": self.players,
            "rules": self.rules.to_json(),
            "first_dealer": self.first_dealer,
            "deals": [
                {"hands": [list(hand) for hand in deal.dealt], "actions": list(deal.actions)}
                for deal in deals
            ],
        }
        if self._start is not None:
            record["start"] = copy.deepcopy(self._start)
        if cuts := self.standing.cut_orders():
            record["cuts"] = cuts
        return record

    def finished_deal_views(self) -> list[Mapping[str, Any]]:
        """Each finished deal, as `previous` shows it in a view."""
        return [deal.view(None) for deal in self._finished]

    def copy(self) -> Self:
        """An independent game that will get the same deals and cuts."""
        clone = copy.copy(self)
        clone.standing = self.standing.copy()
        clone._deal = None if self._deal is None else self._deal.copy()
        clone._finished = list(self._finished)  # finished deals never change, so they are shared
        clone._cuts = dict(self._cuts)
        return clone

    # Chance as explicit steps, for callers that log a game or supply the cards themselves.

    @property
    def chance(self) -> Shuffle | Tie | None:
        """The chance step that the game is waiting for, if any."""
        if self._deal is not None or self.is_over:
            return None
        return self._tie or Shuffle(self.deals_finished)

    def move(self, action: str) -> None:
        """Make a move, and stop before any chance step that follows it."""
        if (deal := self._played(action)).to_act is None:
            self._settle(deal)

    def after(self, action: str) -> Self:
        """A faster `copy` and `move`. The two games share parts, so neither may `move` again."""
        later = copy.copy(self)
        later._deal = None if self._deal is None else self._deal.copy()
        if later._played(action).to_act is None:
            later = later.copy()
            assert later._deal is not None
            later._settle(later._deal)
        return later

    def take_chances(self) -> list[Event]:
        """Take the chance steps that are due from the game's own source, and return them."""
        taken: list[Event] = []
        if tie := self._tie:
            order = self._source.shuffled(tie.sides, "cut", self.deals_finished)
            taken.append(Cut(tie.row, tuple(order)))
            self.apply(taken[0])
        if self.chance:
            hands = self._shuffle(self.deals_finished)
            taken.append(Dealt(hands))
            self._begin_deal(hands)
        return taken

    def apply(self, event: Event) -> None:
        """Apply one event. Raises, like a move, if the rules do not allow it here."""
        if isinstance(event, Move):
            self.move(event.action)
        elif isinstance(event, Dealt) and isinstance(self.chance, Shuffle):
            self._begin_deal(self.read_hands(event.hands))
        elif isinstance(event, Cut) and self._tie and self._tie.row == event.row:
            if event.order:
                self.standing.cut(event.row, event.order)
            self._cuts[self.deals_finished - 1] = event
            self._tie = None
        else:
            raise IllegalAction(Violation.GAME_OVER if self.is_over else Violation.OUT_OF_ORDER)

    def events(self) -> list[Event]:
        """All that has happened, in order. Applied to `rewound()`, they give this game."""
        happened: list[Event] = []
        for deal in self._deals():
            happened += [Dealt(deal.dealt), *map(Move, deal.actions)]
            if deal.number in self._cuts:
                happened.append(self._cuts[deal.number])
        return happened

    def rewound(self) -> Self:
        """This game before its first event."""
        game = type(self)(self.rules, self.first_dealer, self._source, self._start)
        game._fixed = self._fixed
        return game

    def fix_hands(self, deals: object) -> None:
        """Use these hands, in place of shuffles, for the first deals."""
        self._fixed = tuple(map(self.read_hands, listed("hands", deals, 0, MAX_DEALS)))

    def read_hands(self, hands: object) -> Hands:
        """Check that `hands` share the whole pack equally among the seats, and return them."""
        pack = self.rules.pack
        size = len(pack) // self.players
        read = tuple(
            tuple(listed(f"hands[{seat}]", hand, size, size))
            for seat, hand in enumerate(listed("hands", hands, self.players, self.players))
        )
        left = Counter(pack)
        for card in (card for hand in read for card in hand):
            if not isinstance(card, str) or card not in left:
                raise BadOption("{value} is no card of this game.", value=quoted(card))
            if not left[card]:
                raise BadOption("{card} is dealt more often than the pack holds it.", card=card)
            left[card] -= 1
        return read

    def _played(self, action: str) -> DealT:
        deal = self._deal
        if deal is None:
            raise IllegalAction(Violation.GAME_OVER if self.is_over else Violation.OUT_OF_ORDER)
        if not isinstance(action, str) or len(action) > MAX_ACTION_LENGTH:
            raise MalformedAction(
                "An action is a text of at most {limit} characters, not {value}.",
                limit=MAX_ACTION_LENGTH,
                value=quoted(action),
            )
        deal.play(action)
        return deal

    def _settle(self, deal: DealT) -> None:
        self._tie = self.standing.settle(deal)
        self._finished.append(deal)
        self._deal = None

    def _deals(self) -> list[DealT]:
        return self._finished if self._deal is None else [*self._finished, self._deal]

    def _dealer(self, number: int) -> int:
        return (self.first_dealer + number) % self.players

    def _begin_deal(self, hands: Hands) -> None:
        number = self.deals_finished
        self._deal = self._new_deal(number, self._dealer(number), hands)

    def _shuffle(self, number: int) -> Hands:
        if number < len(self._fixed):
            return self._fixed[number]
        pack = self.rules.pack
        places = self._source.shuffled(range(len(pack)), "deal", number)
        hands: list[list[int]] = [[] for _ in range(self.players)]
        for turn, top in enumerate(range(0, len(pack), self.packet), self._dealer(number) + 1):
            hands[turn % self.players] += places[top : top + self.packet]
        return tuple(tuple([pack[place] for place in sorted(hand)]) for hand in hands)


AnyGame = Game[Any, Any]
