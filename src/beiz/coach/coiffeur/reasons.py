"""One true thing about a Coiffeur action, from the mover's view alone."""

from beiz.coach.coiffeur.card_reasons import reason_for_card
from beiz.coach.coiffeur.contract_reasons import reason_for_declaration, reason_for_pass
from beiz.coach.interfaces import Reason
from beiz.games.coiffeur.options import read_rules
from beiz.games.interfaces import View


def reason_for(view: View, action: str) -> Reason:
    """The reason for one of the view's legal actions."""
    rules = read_rules(view["players"], view["rules"])
    match action.split():
        case ["play", card]:
            return reason_for_card(view, rules, card)
        case ["declare", row, contract]:
            return reason_for_declaration(view, rules, row, contract)
    return reason_for_pass(view, rules)
