"""Which day it is for the host. Without a time zone, the machine's own counts."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

LISTED_DAYS = 30
PRACTICE_DAYS = 366  # how far back a game can be practised


def day_at(moment: float, zone: ZoneInfo | None) -> str:
    return datetime.fromtimestamp(moment, zone).date().isoformat()


def end_of(day: str, zone: ZoneInfo | None) -> float:
    """In Unix time. A day on which the clocks change has 23 or 25 hours."""
    return datetime.combine(date.fromisoformat(day) + timedelta(1), time.min, zone).timestamp()


def days_before(day: str, count: int) -> str:
    return (date.fromisoformat(day) - timedelta(count)).isoformat()
