"""Reasons for declaring, and for passing."""

from collections.abc import Sequence

from beiz.coach.coiffeur.sure_tricks import sure_tricks
from beiz.coach.interfaces import Reason, Why
from beiz.games.coiffeur.cards import DEAL_POINTS, Card
from beiz.games.coiffeur.contracts import Mode, contract
from beiz.games.coiffeur.declaring import choosers
from beiz.games.coiffeur.goals import goal
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.games.errors import N_

LOW_RANKS, HIGH_RANKS = ("6", "7", "8"), ("K", "A")
WIDE = 20  # card points: a range of equal scores that is worth pointing out


class Because(Why):
    """Why a contract, or none."""

    PARTNER_TO_COME = N_("Your partner is still to be asked.")
    MAY_COME_BACK = N_("If everybody passes, you must declare after all.")
    KEEPS_ROWS = N_("Your rows stay open, and somebody else must declare.")
    SAME_BETWEEN = N_("In this row, every score from {low} to {high} counts the same.")
    TAKES_ROW = N_("The others have filled this row: {score} or more takes it.")
    PUUR_AND_NELL = N_("You hold {n} trumps, with the Puur and the Nell.")
    WITH_PUUR = N_("You hold {n} trumps, with the Puur.")
    TRUMPS = N_("Trumps in your hand: {n}.")
    SURE_TRICKS = N_("Tricks that you are sure of from the start: {n}.")
    LOW_CARDS = N_("Sixes, sevens and eights in your hand: {n}.")
    HIGH_CARDS = N_("Aces and kings in your hand: {n}.")
    BOTH_ENDS = N_("Sixes, sevens and eights in your hand: {low}. Aces and kings: {high}.")


def reason_for_pass(view: CoiffeurTurn, rules: Rules) -> Reason:
    """Who is left to be asked."""
    seat, deal, cells = view["seat"], view["deal"], view["standing"]["cells"].values()
    has_rows = [any(row[s % rules.sides] is None for row in cells) for s in range(rules.players)]
    later = choosers(deal["dealer"], has_rows)[len(deal["passed"]) + 1 :]
    if any(other != seat and other % rules.sides == seat % rules.sides for other in later):
        return Because.PARTNER_TO_COME()
    return Because.MAY_COME_BACK() if seat in later else Because.KEEPS_ROWS()


def reason_for_declaration(view: CoiffeurTurn, rules: Rules, row: str, name: str) -> Reason:
    """What the slate asks of this row, if it is that plain, and else what the hand brings."""
    others = [score for score in view["standing"]["cells"][row] if score is not None]
    if rules.scoring == "marks" and len(others) == rules.sides - 1:
        # No trick and a match have marks of their own, so the range stops short of them.
        low, high = min(others) + 1, min(max(others), DEAL_POINTS) - 1
        if high - low >= WIDE:
            return Because.SAME_BETWEEN(low=low, high=high)
        if max(others) < DEAL_POINTS:
            return Because.TAKES_ROW(score=goal(rules, others).take)
    played, hand = contract(name, rules), view["hand"]
    if played.misere:
        return _losers(hand, played.plan)
    if trump := played.plan[0].trump:
        ranks = [card[1:] for card in hand if card[0] == trump]
        if "U" not in ranks or len(ranks) == 1:
            return Because.TRUMPS(n=len(ranks))
        return (Because.PUUR_AND_NELL if "9" in ranks else Because.WITH_PUUR)(n=len(ranks))
    return Because.SURE_TRICKS(n=sure_tricks(hand, played.plan))


def _losers(hand: Sequence[Card], plan: Sequence[Mode]) -> Reason:
    """The cards that stay out of tricks, in the directions that this misère is played in."""
    ranks, directions = [card[1:] for card in hand], {mode.bottom_up for mode in plan}
    low, high = (sum(rank in end for rank in ranks) for end in (LOW_RANKS, HIGH_RANKS))
    if len(directions) > 1:
        return Because.BOTH_ENDS(low=low, high=high)
    return Because.HIGH_CARDS(n=high) if plan[0].bottom_up else Because.LOW_CARDS(n=low)
