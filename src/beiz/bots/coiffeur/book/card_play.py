"""Playing a card by the book: the first rule that applies decides."""

from collections.abc import Callable, Iterable

from beiz.bots.coiffeur.views import declared_in, rules_of
from beiz.games.coiffeur.cards import PACK, Card
from beiz.games.coiffeur.contracts import contract
from beiz.games.coiffeur.trick import best_card
from beiz.games.coiffeur.views import CoiffeurTurn

WORTH_A_TRUMP = 10  # card points in a trick
COSTLY = 8  # card points: in Misère, too many to put on a friend's trick
LONG_TRUMPS = 3  # enough to lead a small one


class Turn:
    """What an attentive player knows when it is their turn."""

    def __init__(self, view: CoiffeurTurn) -> None:
        rules, deal, seat = rules_of(view), view["deal"], view["seat"]
        declared = declared_in(view)
        self.contract = contract(declared.contract, rules)
        self.mode, *later = self.contract.plan[len(deal["tricks"]) :]
        self.next_mode = later[0] if later else self.mode
        self.hand: list[Card] = view["hand"]
        self.legal: list[Card] = [action.split()[1] for action in view["legal_actions"]]
        self.trick: list[Card] = declared.trick["cards"]
        seen = {card for trick in deal["tricks"] for card in trick["cards"]}
        seen.update(self.hand, self.trick)
        self.out = [card for card in PACK if card not in seen]

        # Only the declarer's side writes, so all the others are friends for this deal.
        declares = [
            (other - declared.declarer) % rules.sides == 0 for other in range(rules.players)
        ]
        self.declaring = declares[seat]
        foes = {other for other in range(rules.players) if declares[other] != self.declaring}
        order = [(declared.trick["leader"] + turn) % rules.players for turn in range(rules.players)]
        self.foe_to_come = bool(foes.intersection(order[len(self.trick) + 1 :]))
        self.best = best_card(self.trick, self.mode) if self.trick else None
        self.friend_ahead = self.best is not None and order[self.trick.index(self.best)] not in foes
        out_of_trumps = {
            (trick["leader"] + turn) % rules.players
            for trick in deal["tricks"]
            for turn, card in enumerate(trick["cards"])
            if self.is_trump(trick["cards"][0]) and not self.is_trump(card)
        }
        self.foes_have_trumps = bool(foes - out_of_trumps) and any(map(self.is_trump, self.out))

    def is_trump(self, card: Card) -> bool:
        return card[0] == self.mode.trump

    def is_boss(self, card: Card) -> bool:
        """Whether no other player can hold a better card of its suit."""
        strength = self.mode.strength
        return all(strength[other] < strength[card] for other in self.out if other[0] == card[0])

    def takes(self, card: Card) -> bool:
        return best_card([*self.trick, card], self.mode) == card

    def length(self, card: Card) -> int:
        return sum(held[0] == card[0] for held in self.hand)

    def cheapest(self, cards: Iterable[Card]) -> Card | None:
        """The card that is least missed: no trump, no boss, few points, weak."""

        def dearness(card: Card) -> tuple[bool, bool, int, int]:
            value, strength = self.contract.values[card], self.next_mode.strength[card]
            return self.is_trump(card), self.is_boss(card), value, strength

        return min(cards, key=dearness, default=None)

    def weakest(self, cards: Iterable[Card]) -> Card | None:
        return min(cards, key=self.mode.strength.__getitem__, default=None)

    def strongest(self, cards: Iterable[Card]) -> Card | None:
        return max(cards, key=self.mode.strength.__getitem__, default=None)

    def richest(self, cards: Iterable[Card]) -> Card | None:
        values, strength = self.contract.values, self.mode.strength
        return max(cards, key=lambda card: (values[card], strength[card]), default=None)


def duck_in_misere(turn: Turn) -> Card | None:
    """Nobody wants a trick: lead low, stay under, and load the other party's trick with points."""
    if not turn.contract.misere:
        return None
    if not turn.trick:
        return turn.weakest([card for card in turn.legal if not turn.is_boss(card)] or turn.legal)
    under = [card for card in turn.legal if not turn.takes(card)]
    if not under:
        return turn.weakest(turn.legal) if turn.foe_to_come else turn.cheapest(turn.legal)
    if turn.friend_ahead:
        return turn.strongest(
            [card for card in under if turn.contract.values[card] < COSTLY] or under
        )
    return turn.richest(under)


def draw_trumps(turn: Turn) -> Card | None:
    """The declarer's side leads trumps while a foe has any: the boss, or small from length."""
    trumps = [card for card in turn.legal if turn.is_trump(card)]
    if not (turn.declaring and turn.foes_have_trumps):
        return None
    if boss := turn.strongest(filter(turn.is_boss, trumps)):
        return boss
    return turn.cheapest(trumps) if len(trumps) >= LONG_TRUMPS else None


def cash_a_boss(turn: Turn) -> Card | None:
    """Lead a winner, from the longest suit first: in Slalom that keeps the waiting move."""
    bosses = [card for card in turn.legal if turn.is_boss(card) and not turn.is_trump(card)]
    return max(bosses, key=lambda card: (turn.length(card), turn.mode.strength[card]), default=None)


def lead_small_from_length(turn: Turn) -> Card | None:
    """Give up the lead cheaply, in the suit that may yet make tricks."""
    plain = [card for card in turn.legal if not turn.is_trump(card)]
    longest = max(map(turn.length, plain), default=0)
    return turn.cheapest(card for card in plain if turn.length(card) == longest)


def feed_a_friend(turn: Turn) -> Card | None:
    """Put points on a friend's winning trick, but neither a trump nor a boss."""
    if not (turn.best and turn.friend_ahead and (turn.is_boss(turn.best) or not turn.foe_to_come)):
        return None
    spare = [card for card in turn.legal if not (turn.is_trump(card) or turn.is_boss(card))]
    return turn.richest(spare) or turn.cheapest(turn.legal)


def trump_the_ace(turn: Turn) -> Card | None:
    """Holding the king of a side suit whose ace is led, trump the ace and cash the king next."""
    suit = turn.trick[0][0]
    if turn.best != suit + "A" or turn.is_trump(suit) or suit + "K" not in turn.hand:
        return None
    return turn.weakest(filter(turn.is_trump, turn.legal))


def take_in_suit(turn: Turn) -> Card | None:
    """Win with a card of the suit led, if it is sure to hold."""
    winners = [card for card in turn.legal if card[0] == turn.trick[0][0] and turn.takes(card)]
    return turn.weakest(filter(turn.is_boss, winners) if turn.foe_to_come else winners)


def trump_a_rich_trick(turn: Turn) -> Card | None:
    """Spend the smallest trump that wins on a foe's trick with points in it."""
    if turn.friend_ahead or sum(turn.contract.values[card] for card in turn.trick) < WORTH_A_TRUMP:
        return None
    return turn.weakest(card for card in turn.legal if turn.is_trump(card) and turn.takes(card))


Advice = Callable[[Turn], Card | None]
LEADING: tuple[Advice, ...] = (duck_in_misere, draw_trumps, cash_a_boss, lead_small_from_length)
FOLLOWING: tuple[Advice, ...] = (
    duck_in_misere,
    feed_a_friend,
    trump_the_ace,
    take_in_suit,
    trump_a_rich_trick,
)


def card_for(view: CoiffeurTurn) -> Card:
    """The card of the first rule that applies, else the one that is least missed."""
    turn = Turn(view)
    for advice in FOLLOWING if turn.trick else LEADING:
        if card := advice(turn):
            return card
    return turn.cheapest(turn.legal) or turn.legal[0]
