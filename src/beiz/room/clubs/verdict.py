"""Which of a table's reports counts."""

from collections.abc import Sequence
from typing import NamedTuple

from beiz.room.clubs.model import Report


class Verdict(NamedTuple):
    counting: Report | None
    corrected: bool  # the result has changed since it first counted
    disputed: bool  # a report that does not count disagrees, and no organiser has typed since


def verdict_of(reports: Sequence[Report]) -> Verdict:
    """An organiser's last totals count, or else the first to report, which may correct itself."""
    counting, corrected = None, False
    others: dict[tuple[str, int | None], Report] = {}  # the last word of each slate or online game
    for report in reports:
        if report.source == "swap":
            corrected = True
        elif report.source == "typed" or counting is None or _origin(report) == _origin(counting):
            corrected |= counting is not None and counting.totals != report.totals
            counting = report if report.totals else None
            if report.source == "typed":
                others.clear()
        else:
            others[_origin(report)] = report
    disputed = any(counting and other.totals != counting.totals for other in others.values())
    return Verdict(counting, corrected, disputed)


def _origin(report: Report) -> tuple[str, int | None]:
    return report.source, report.slate
