import json
import logging

import pytest

from beiz.room import logs


@pytest.fixture
def start_logging(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    return logs.start_logging


def test_a_failure_is_logged_by_kind_and_place_but_not_by_its_message(start_logging, capsys):
    start_logging("json")
    hand = "".join(["B", "U"])
    try:
        raise KeyError(hand)
    except KeyError:
        logging.getLogger("uvicorn.error").exception("Task failed\nfuture: KeyError(%s)", hand)
    line = json.loads(capsys.readouterr().err)
    assert line["level"] == "error"
    assert line["error"].startswith(f"KeyError at {__file__}")
    assert hand not in str(line).replace(__file__, "")


def test_a_fact_cannot_forge_a_line_or_steer_a_terminal(start_logging, capsys):
    start_logging("text")
    logs.warning("odd", name="a\nb\x1b[2J")
    assert capsys.readouterr().err.endswith(' warning odd name="a\\nb\\u001b[2J"\n')
