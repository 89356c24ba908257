"""The expert's appraisal of every action, for the coach."""

from dataclasses import replace

from beiz.bots.appraisal import Appraisal
from beiz.bots.coiffeur.expert import BUDGET
from beiz.bots.coiffeur.search.player import appraise_with
from beiz.bots.coiffeur.slate_value.outlook import outlook_of
from beiz.bots.coiffeur.views import rules_of
from beiz.games.coiffeur.views import CoiffeurTurn, CoiffeurView

FEWEST_WORLDS = 16  # with fewer, the standard error cannot be estimated


def appraise(view: CoiffeurTurn, seed: int, effort: float = 1.0) -> list[Appraisal]:
    """Every legal action of the seat to move, best first; `effort` scales the expert's budget.

    `points` are what the declarer's side would write, a match counting 157, and for a defender
    the rest of the 157. A `worth` of 0 is what the side could expect before the deal.
    """
    budget = replace(
        BUDGET,
        card_worlds=max(round(effort * BUDGET.card_worlds), FEWEST_WORLDS),
        declaring_worlds=max(round(effort * BUDGET.declaring_worlds), FEWEST_WORLDS),
        net_cards=round(effort * BUDGET.net_cards),
    )
    return appraise_with(budget, view, seed)


def chances(view: CoiffeurView) -> list[float]:
    """Each side's chance to win the game, from the slate alone. Winners of a tie share it."""
    rules, winners = rules_of(view), view["standing"]["winners"]
    if winners:
        return [(side in winners) / len(winners) for side in range(rules.sides)]
    return [float(chance) for chance in outlook_of(view, rules).chances()]
