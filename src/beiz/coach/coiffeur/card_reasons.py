"""Reasons for a card. They count the cards, and guess at nobody's hand."""

from collections import Counter

from beiz.bots.coiffeur.views import declared_in
from beiz.coach.interfaces import Reason, Why
from beiz.games.coiffeur.cards import LAST_TRICK_POINTS, PACK, SUIT_NAMES, Card
from beiz.games.coiffeur.contracts import contract
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.redeal import possible_holders
from beiz.games.coiffeur.trick import best_card
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.games.errors import N_

COSTLY = 8  # card points
LONG = 3  # cards of a suit


class Because(Why):
    """Why a card. One that is "still out" is in another hand."""

    LAST_TRUMP_LOWER = N_("The last trump out is lower than yours.")
    DRAWS_TRUMPS = N_("It calls for trumps, and all {n} that are still out are lower.")
    CALLS_TRUMPS = N_("It calls for trumps. Higher ones still out: {n}.")
    BEFORE_THE_TURN = N_("Nothing can beat it now, and the order changes after this trick.")
    SURE_LEAD = N_("No card still out can beat it.")
    BEST_OF_SUIT = N_("It is the best card left in {suit}: only a trump can beat it.")
    BEST_OUTSIDE = N_("Nobody else holds a better card in {suit}: only a trump can beat it.")
    ALL_BEAT_IT = N_("Every card of {suit} still out beats it.")
    SETS_UP = N_("In its suit only the {card} is better and still out. Then you hold the best.")
    PARTNERS_SUIT = N_("It returns {suit}, which your partner has led.")
    LONGEST_SUIT = N_("It comes from your longest suit, in which you hold {n} cards.")
    LEAD_AT_RISK = N_("It is worth {n} points, and the {card} is still out.")
    CLEARS_SUIT = N_("It is your last card in {suit}, and you still hold a trump.")
    CHEAP_LEAD = N_("It opens {suit} without risking a point.")
    OPEN_LEAD = N_("Cards still out that can beat it: {n}.")

    OVERTAKES = N_("Your partner's {card} is winning, and this goes over it.")
    CHEAPEST_WINNER = N_("It is the weakest of your cards that are sure to take the trick.")
    TAKES = N_("It is sure to take the trick. Points in it: {n}.")
    ONLY_A_TRUMP = N_("It beats the {card}, and only a trump can beat it.")
    FOR_NOW = N_("It beats the {card} for now. Cards still out that can beat it: {n}.")
    DUCKS = N_("It does not beat the {card}, so this trick will not be yours.")
    SMEARS = N_("Your partner is sure of this trick, and this adds {n} points to it.")
    STARVES = N_("The declarer can no longer take this trick, so these {n} points are safe.")
    NO_POINTS = N_("It leaves the trick to others, and adds no points to it.")
    FEWEST_POINTS = N_("It cannot take the trick, and no card that you may play is worth less.")
    TRUSTS_PARTNER = N_("It adds {n} points to a trick that your partner is winning for now.")
    ADDS_POINTS = N_("It adds {n} points to a trick that the {card} is winning.")


class _Trick:
    """The running trick, as the mover sees it."""

    def __init__(self, view: CoiffeurTurn, rules: Rules) -> None:
        deal, declared = view["deal"], declared_in(view)
        self.rules, self.seat, self.declarer = rules, view["seat"], declared.declarer
        self.contract = contract(declared.contract, rules)
        self.mode, *self.coming = self.contract.plan[len(deal["tricks"]) :]
        self.cards: list[Card] = declared.trick["cards"]
        self.leader: int = declared.trick["leader"]
        self.hand: list[Card] = view["hand"]
        self.legal = [action.split()[1] for action in view["legal_actions"]]
        seen = {card for trick in deal["tricks"] for card in trick["cards"]}
        self.partners_leads = [
            trick["cards"][0][0] for trick in deal["tricks"] if self.is_partner(trick["leader"])
        ]
        self.out = [card for card in PACK if card not in {*seen, *self.cards, *self.hand}]
        self.to_come = [
            (self.leader + turn) % rules.players
            for turn in range(len(self.cards) + 1, rules.players)
        ]
        holders = possible_holders(rules, deal, self.out)
        # A player who has failed to follow a suit is known to hold none of it.
        self.playable = [card for card in self.out if set(holders[card]) & set(self.to_come)]

    def takes(self, card: Card) -> bool:
        return best_card([*self.cards, card], self.mode) == card

    def threats(self, card: Card) -> list[Card]:
        """The cards still out that could take the trick after `card`."""
        laid = [*self.cards, card]
        return [other for other in self.playable if best_card([*laid, other], self.mode) == other]

    def is_partner(self, seat: int) -> bool:
        return bool(seat != self.seat and (seat - self.seat) % self.rules.sides == 0)

    def is_ally(self, seat: int) -> bool:
        """Those who defend stand together, even where each has a column."""
        sides = self.rules.sides
        declaring = self.declarer % sides
        return bool((seat % sides == declaring) == (self.seat % sides == declaring))


def reason_for_card(view: CoiffeurTurn, rules: Rules, card: Card) -> Reason:
    """The most telling of the things that are true of this card."""
    trick = _Trick(view, rules)
    if not trick.cards:
        return _winning_lead(trick, card) or _planned_lead(trick, card) or _open_lead(trick, card)
    return _going_over(trick, card) if trick.takes(card) else _staying_under(trick, card)


def _of_suit(cards: list[Card], card: Card) -> list[Card]:
    return [each for each in cards if each[0] == card[0]]


def _winning_lead(trick: _Trick, card: Card) -> Reason | None:
    threats, trump = trick.threats(card), trick.mode.trump
    trumps_out = sum(other[0] == trump for other in trick.out)
    if card[0] == trump and trumps_out:
        if threats:
            return Because.CALLS_TRUMPS(n=len(threats))
        return Because.DRAWS_TRUMPS(n=trumps_out) if trumps_out > 1 else Because.LAST_TRUMP_LOWER()
    if not threats:
        turns = trick.coming and trick.coming[0] != trick.mode
        return Because.BEFORE_THE_TURN() if turns else Because.SURE_LEAD()
    if all(other[0] == trump for other in threats):
        is_best = best_card([card, *_of_suit(trick.hand, card)], trick.mode) == card
        return (Because.BEST_OF_SUIT if is_best else Because.BEST_OUTSIDE)(suit=SUIT_NAMES[card[0]])
    return None


def _planned_lead(trick: _Trick, card: Card) -> Reason | None:
    """A lead that may well lose, for the sake of later tricks."""
    if trick.contract.misere:
        return None
    strength, suit = trick.mode.strength.__getitem__, card[0]
    top, *rest = sorted(_of_suit(trick.out, card), key=strength, reverse=True)
    kept = [each for each in trick.hand if each[0] == suit and each != card]
    steady = all(mode == trick.mode for mode in trick.coming)
    runner_up = max(map(strength, rest), default=-1)
    if steady and kept and min(strength(card), max(map(strength, kept))) > runner_up:
        return Because.SETS_UP(card=top)
    if not kept and any(each[0] == trick.mode.trump for each in trick.hand):
        return Because.CLEARS_SUIT(suit=SUIT_NAMES[suit])
    if suit in trick.partners_leads:
        return Because.PARTNERS_SUIT(suit=SUIT_NAMES[suit])
    others = Counter(each[0] for each in trick.hand if each[0] != suit)
    if len(kept) >= max([LONG - 1, *others.values()]):
        return Because.LONGEST_SUIT(n=len(kept) + 1)
    return None


def _open_lead(trick: _Trick, card: Card) -> Reason:
    threats, value, suit = trick.threats(card), trick.contract.values[card], SUIT_NAMES[card[0]]
    higher = _of_suit(threats, card)
    if trick.contract.misere:
        if len(higher) == len(_of_suit(trick.out, card)):
            return Because.ALL_BEAT_IT(suit=suit)
    elif value >= COSTLY:
        return Because.LEAD_AT_RISK(n=value, card=best_card(higher, trick.mode))
    elif not value:
        return Because.CHEAP_LEAD(suit=suit)
    return Because.OPEN_LEAD(n=len(threats))


def _going_over(trick: _Trick, card: Card) -> Reason:
    best, threats, mode = best_card(trick.cards, trick.mode), trick.threats(card), trick.mode
    holder = trick.leader + trick.cards.index(best)
    if trick.is_partner(holder):
        return Because.OVERTAKES(card=best)
    if threats:
        if card[0] != mode.trump and all(other[0] == mode.trump for other in threats):
            return Because.ONLY_A_TRUMP(card=best)
        return Because.FOR_NOW(card=best, n=len(threats))
    sure = [each for each in trick.legal if trick.takes(each) and not trick.threats(each)]
    weakest = min(sure, key=lambda each: (each[0] == mode.trump, mode.strength[each]))
    if len(sure) > 1 and card == weakest and not trick.contract.misere:
        return Because.CHEAPEST_WINNER()
    points = sum(trick.contract.values[each] for each in (*trick.cards, card))
    return Because.TAKES(n=points if trick.coming else points + LAST_TRICK_POINTS)


def _staying_under(trick: _Trick, card: Card) -> Reason:
    best, values = best_card(trick.cards, trick.mode), trick.contract.values
    if trick.contract.misere:
        return Because.DUCKS(card=best)
    if not values[card]:
        return Because.NO_POINTS()
    holder = trick.leader + trick.cards.index(best)
    unopposed = all(map(trick.is_ally, trick.to_come))
    if trick.is_ally(holder) and (unopposed or not trick.threats(card)):
        partners = trick.rules.sides < trick.rules.players
        return (Because.SMEARS if partners else Because.STARVES)(n=values[card])
    if trick.is_partner(holder):
        return Because.TRUSTS_PARTNER(n=values[card])
    if values[card] == min(values[each] for each in trick.legal):
        return Because.FEWEST_POINTS()
    return Because.ADDS_POINTS(n=values[card], card=best)
