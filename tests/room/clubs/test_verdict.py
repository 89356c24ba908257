import pytest

from beiz.room.clubs.model import Report
from beiz.room.clubs.verdict import verdict_of


@pytest.mark.parametrize(
    ("said", "counts", "corrected", "disputed"),
    [
        ("", None, False, False),
        ("slate1=5", 5, False, False),
        ("slate1=5 slate1=6", 6, True, False),
        ("slate1=5 slate2=6", 5, False, True),
        ("slate1=5 slate2=6 slate2=5", 5, False, False),
        ("online=5 slate2=6", 5, False, True),
        ("slate1=5 typed=6", 6, True, False),
        ("slate1=5 typed=5 slate1=6", 5, False, True),
        ("typed=6 slate2=5", 6, False, True),
        ("typed=6 online=6", 6, False, False),
        ("typed=6 slate2=5 typed=6", 6, False, False),
        ("typed=6 slate2=5 typed=5", 5, True, False),
        ("typed=6 typed=", None, True, False),
        ("typed=6 typed= slate3=5", 5, True, False),
        ("typed=6 swap=", 6, True, False),
    ],
)
def test_which_report_counts(said, counts, corrected, disputed):
    reports = []
    for number, (who, total) in enumerate((each.split("=") for each in said.split()), 1):
        source, slate = (who[:-1], int(who[-1])) if who[-1].isdigit() else (who, None)
        reports.append(Report("", number, source, [int(total)] if total else None, 0, slate=slate))
    counting, *flags = verdict_of(reports)
    assert (counting and counting.totals[0], *flags) == (counts, corrected, disputed)
