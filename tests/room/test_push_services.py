"""These only compare texts. Nothing here opens a connection."""

import pytest

from beiz.room.push_services import PushServices

LISTED = PushServices("push.example, *.Fleet.example ,http://127.0.0.1:9000")


@pytest.mark.parametrize(
    "endpoint",
    ["https://push.example/a:b?c=%2f", "https://eu.1.fleet.example/", "http://127.0.0.1:9000/a"],
)
def test_a_listed_service_is_allowed(endpoint):
    assert endpoint in LISTED
    assert endpoint not in PushServices("none")


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://push.example/a",
        "https://push.example:8443/a",
        "https://push.example.other.example/a",
        "https://sub.push.example/a",
        "https://push.example@other.example/a",
        "https://other.example\\.fleet.example/a",
        "https://other.example#.fleet.example/a",
        "https://other.example?.fleet.example/a",
        "https://other.example/.fleet.example/a",
        "https://otherfleet.example/a",
        "https://push.example/a\r\nHost: other.example",
        "https://push.example/a\n",
        "http://127.0.0.1:9001/a",
        "",
    ],
)
def test_any_other_address_is_refused(endpoint):
    assert endpoint not in LISTED
