"""Reasons that compare: why the best move is ahead of another, and why another is behind it.

The best move is told by a merit and a worse one by a fault, so the two never share a reason.
"""

from collections.abc import Mapping

from beiz.coach.coiffeur import contract_contrast
from beiz.coach.coiffeur.card_contrast import Contrast
from beiz.coach.coiffeur.card_reasons import Because
from beiz.coach.coiffeur.forecast import Forecast, Told, forecasts
from beiz.coach.coiffeur.reasons import reason_for
from beiz.coach.interfaces import Reason, Why
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.games.errors import N_

# Counted facts that would read as praise for what is only the price of a move.
DRAWBACKS = (Because.ADDS_POINTS.value, Because.LEAD_AT_RISK.value, Because.OPEN_LEAD.value)


class Overall(Why):
    """For a gap that the search has measured, and that no one event explains."""

    AHEAD = N_("No one thing decides it, but on average it does best.")
    BEHIND = N_("No one thing decides it, but on average it does worse.")


def reasons(
    view: CoiffeurTurn, best: str, other: str, is_close: bool, seed: int, /
) -> tuple[Reason, Reason]:
    """The reasons for the best action and for another, each in contrast to the other."""
    comparison = Comparison(view, best, forecasts(view, [best, other], seed))
    return (
        comparison.for_best(other, is_close=is_close).reason,
        comparison.for_other(other, is_close=is_close).reason,
    )


class Comparison:
    """A view's best action, and the forecasts of it and of the others."""

    def __init__(self, view: CoiffeurTurn, best: str, found: Mapping[str, Forecast]) -> None:
        self._view, self._best, self._found = view, best, found

    def for_best(self, rival: str, *worse: str, is_close: bool) -> Told:
        """Its merit over `rival`, or a `worse` card. Else a counted fact that sets it apart."""
        # A pass or a contract would look good beside a poor contract, whatever the hand.
        for other in (rival, *worse) if self._is_card else (rival,):
            if merit := self._told(self._best, other, is_merit=True):
                return merit
        fact = reason_for(self._view, self._best)
        sets_apart = is_close or fact.code != reason_for(self._view, rival).code
        return Told(fact if sets_apart and fact.template not in DRAWBACKS else Overall.AHEAD())

    def for_other(self, action: str, *, is_close: bool) -> Told:
        """Its fault. One that is about as good has its own merit, unless it misleads a partner."""
        if not is_close:
            return self._told(action, self._best, is_merit=False) or Told(Overall.BEHIND())
        misleads = self._is_card and self._contrast(action, self._best).signal(is_merit=False)
        merit = misleads or self._told(action, self._best, is_merit=True)
        return merit or Told(reason_for(self._view, action))

    @property
    def _is_card(self) -> bool:
        return bool(self._view["deal"]["contract"])

    def _told(self, action: str, other: str, *, is_merit: bool) -> Told | None:
        if self._is_card:
            return self._contrast(action, other).told(is_merit=is_merit)
        return contract_contrast.told(self._view, action, other, self._found, is_merit=is_merit)

    def _contrast(self, action: str, other: str) -> Contrast:
        cards = action.split()[1], other.split()[1]
        return Contrast(self._view, *cards, self._found[action], self._found[other])
