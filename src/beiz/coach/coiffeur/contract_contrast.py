"""What makes one declaration differ from another, or from a pass: its score, or its row."""

from collections.abc import Mapping

import numpy as np

from beiz.coach.coiffeur.forecast import Forecast, Told, in_ten, lead_of
from beiz.coach.interfaces import Why
from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.views import CoiffeurTurn, RowView
from beiz.games.errors import N_

USUAL = 0.7  # the share of the worlds in which a hand's "usual" bound on its score holds
# A floor below the first is no merit of a hand, and a ceiling above the second is no fault.
WEAK, STRONG = 50, 110


class Differs(Why):
    """`n` counts the event after this choice, and `m` after the other."""

    MAKES_MORE = N_(
        "It makes {score} or more in {n} of 10 likely deals. With {contract} instead: {m} of 10."
    )
    MAKES_LESS = N_(
        "It makes less than {score} in {n} of 10 likely deals. With {contract} instead: {m} of 10."
    )
    HIGHER_FACTOR = N_("The hand counts ×{factor} here, and only ×{other_factor} in the row {row}.")
    LOWER_FACTOR = N_("The hand counts only ×{factor} here, and ×{other_factor} in the row {row}.")
    SAVES_ROW = N_("It keeps the row {row} for a later hand.")
    SPENDS_ROW = N_("It uses up the row {row}, which the best choice keeps for a later hand.")
    WORTH_DECLARING = N_(
        "It makes {score} or more in {n} of 10 likely deals, and a pass gives that up."
    )
    WASTES_ROW = N_("It uses up the row for less than {score} points in {n} of 10 likely deals.")
    WAITS = N_(
        "It keeps your rows for a better hand: {contract} makes less than {score} in {n} of 10 "
        "likely deals."
    )
    WASTES_HAND = N_(
        "It gives up {contract}, which makes {score} or more in {n} of 10 likely deals."
    )


def told(
    view: CoiffeurTurn, action: str, other: str, found: Mapping[str, Forecast], *, is_merit: bool
) -> Told | None:
    """The choice's merit over the other, or else its fault."""
    if action == "pass":
        return _passing(found[other], is_merit=is_merit)
    rows = {row["id"]: row for row in view["rules"]["rows"]}
    if other == "pass":
        return _declaring(found[action], rows[action.split()[1]], is_merit=is_merit)
    by_score = _scores(found[action], found[other], is_merit=is_merit)
    return by_score or _rows(rows[action.split()[1]], rows[other.split()[1]], is_merit=is_merit)


def _floor(forecast: Forecast) -> int:
    return int(np.quantile(forecast.score, 1 - USUAL)) // 10 * 10


def _ceiling(forecast: Forecast) -> int:
    return int(np.quantile(forecast.score, USUAL)) // 10 * 10 + 10


def _passing(declared: Forecast, *, is_merit: bool) -> Told | None:
    name, floor, ceiling = declared.contract.name, _floor(declared), _ceiling(declared)
    if is_merit and ceiling <= STRONG:
        return Told(Differs.WAITS(contract=name, score=ceiling, n=in_ten(declared.score < ceiling)))
    if not is_merit and floor >= WEAK:
        n = in_ten(declared.score >= floor)
        return Told(Differs.WASTES_HAND(contract=name, score=floor, n=n))
    return None


def _declaring(here: Forecast, row: RowView, *, is_merit: bool) -> Told | None:
    floor, ceiling = _floor(here), _ceiling(here)
    if is_merit and floor >= WEAK:
        return Told(Differs.WORTH_DECLARING(score=floor, n=in_ten(here.score >= floor)))
    if not is_merit and ceiling <= STRONG:
        return Told(Differs.WASTES_ROW(score=ceiling, n=in_ten(here.score < ceiling)))
    return None if is_merit else Told(Differs.SPENDS_ROW(row=_title(row)))


def _title(row: RowView) -> str:
    return row.get("name", row["id"])


def _scores(here: Forecast, there: Forecast, *, is_merit: bool) -> Told | None:
    """The score at which the two contracts differ most."""
    events = {
        score: ((here.score >= score) == is_merit, (there.score >= score) == is_merit)
        for score in range(10, DEAL_POINTS, 10)
    }
    score = max(events, key=lambda each: lead_of(*events[each]))
    if not lead_of(*events[score]):
        return None
    why, (n, m) = Differs.MAKES_MORE if is_merit else Differs.MAKES_LESS, map(in_ten, events[score])
    return Told(why(score=score, n=n, m=m, contract=there.contract.name), events[score][0])


def _rows(row: RowView, other: RowView, *, is_merit: bool) -> Told | None:
    if row["id"] == other["id"]:
        return None
    own_name, other_name = _title(row), _title(other)
    factors = {"factor": row["factor"], "other_factor": other["factor"], "row": other_name}
    if is_merit:
        is_higher = row["factor"] > other["factor"]
        why = Differs.HIGHER_FACTOR(**factors) if is_higher else Differs.SAVES_ROW(row=other_name)
    else:
        is_lower = row["factor"] < other["factor"]
        why = Differs.LOWER_FACTOR(**factors) if is_lower else Differs.SPENDS_ROW(row=own_name)
    return Told(why)
