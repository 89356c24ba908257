"""The reason shown for a Coiffeur action: one fact, from the mover's view alone."""

from beiz.bots.coiffeur.views import rules_of
from beiz.coach.coiffeur.card_reasons import reason_for_card
from beiz.coach.coiffeur.contract_reasons import reason_for_declaration, reason_for_pass
from beiz.coach.interfaces import Reason
from beiz.games.coiffeur.views import CoiffeurTurn


def reason_for(view: CoiffeurTurn, action: str) -> Reason:
    """The reason for one of the view's legal actions."""
    rules = rules_of(view)
    match action.split():
        case ["play", card]:
            return reason_for_card(view, rules, card)
        case ["declare", row, contract]:
            return reason_for_declaration(view, rules, row, contract)
    return reason_for_pass(view, rules)
