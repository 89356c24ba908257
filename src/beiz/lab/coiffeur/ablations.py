"""The searching player at `club`'s budget, whole or with a part taken out, as an arena entrant.

For example `beiz.lab.coiffeur.ablations:player(solver=False)`.
"""

from collections.abc import Callable
from dataclasses import replace

from beiz.bots import view_seed
from beiz.bots.coiffeur.club import BUDGET
from beiz.bots.coiffeur.search.player import appraise_with
from beiz.games.chance import Seed, Source
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.lab.coiffeur.baseline import naive_row


def player(
    seed: Seed | None = None,
    *,
    beliefs: bool = True,
    solver: bool = True,
    slate: bool = True,
    net: bool = False,
) -> Callable[[CoiffeurTurn], str]:
    """`club` with beliefs, less what is switched off.

    With `net`, the net's values count beside the playouts.
    Without `beliefs` all possible worlds count alike. Without `slate` it never passes, and
    declares the contract with the most card points in the row that the baseline would take.
    """
    source = Source(seed)
    budget = replace(
        BUDGET, beliefs=beliefs, net=net, solved_cards=BUDGET.solved_cards if solver else 0
    )

    def choose(view: CoiffeurTurn) -> str:
        appraisals = appraise_with(budget, view, view_seed(source, view))
        if slate or view["deal"]["contract"]:
            return appraisals[0].action
        richest = max((a for a in appraisals if a.action != "pass"), key=lambda a: a.points)
        name = richest.action.split()[-1]
        return f"declare {naive_row(view, name)} {name}"

    return choose
