from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from beiz.room.daily import days
from beiz.room.settings import BadSetting, Settings

ZURICH = ZoneInfo("Europe/Zurich")


def at(text):
    return datetime.fromisoformat(text).timestamp()


def test_the_day_turns_at_the_hosts_midnight():
    assert days.day_at(at("2027-01-15T22:59:59Z"), ZURICH) == "2027-01-15"
    assert days.day_at(at("2027-01-15T23:00:00Z"), ZURICH) == "2027-01-16"
    assert days.end_of("2027-01-15", ZURICH) == at("2027-01-15T23:00:00Z")


@pytest.mark.parametrize(("day", "hours"), [("2027-03-28", 23), ("2027-10-31", 25)])
def test_a_day_follows_the_change_of_the_clocks(day, hours):
    assert days.end_of(day, ZURICH) - days.end_of(days.days_before(day, 1), ZURICH) == hours * 3600


@pytest.mark.parametrize("zone", [None, ZoneInfo("America/Havana")])
def test_a_day_ends_where_the_next_begins_even_if_midnight_is_skipped(zone):
    end = days.end_of("2027-03-13", zone)
    assert (days.day_at(end - 1, zone), days.day_at(end, zone)) == ("2027-03-13", "2027-03-14")


@pytest.mark.parametrize("name", ["Zurich", "Europe", "CET+1", "../Zurich"])
def test_an_unknown_time_zone_is_refused_by_name(monkeypatch, name):
    monkeypatch.setenv("BEIZ_TIME_ZONE", name)
    with pytest.raises(BadSetting, match="BEIZ_TIME_ZONE must name a time zone"):
        Settings.from_environment()
