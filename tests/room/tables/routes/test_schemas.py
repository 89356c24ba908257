"""Any JSON in any field is taken or refused, never a fault; and each limit is where it says."""

import json

import pytest
from fixtures.room.table_client import Table, http
from fixtures.web.slate_page import cell, evening

ODD = [
    None,
    True,
    -1,
    2**70,
    1e308,
    float("nan"),
    "",
    "\x00\ud800",
    "x" * 999,
    [[]],
    {"\ud800": []},
]
BOTS = {1: "book", 2: "book", 3: "book"}
PRACTICE = {"seed": 1, "hands": [], "first_dealer": 0, "record": None}
STANDING = {"cells": {"bells": [88, None, 257]}}
REQUESTS = [
    ("POST", "/rules", {"game": "ribs", "players": 4, "rules": {"target": 1}}),
    ("POST", "/rules", {"game": "coiffeur", "rules": {"rows": [{"id": "bells", "factor": 1}]}}),
    ("POST", "/tables", {"game": "ribs", "bots": BOTS, "pace": 1, "practice": PRACTICE}),
    ("POST", "/summaries", {"tables": [{"id": "x", "token": "x"}]}),
    ("POST", "/sheets/export", {"game": "coiffeur", "names": list("ABC"), "standing": STANDING}),
    ("POST", "/slates", evening(entries=[cell("bells", 0, 88)]) | {"rules": {"preset": "three"}}),
    ("POST", "/qr", {"text": "x"}),
    ("PATCH", "/tables/ID", {"bots": {3: None}, "clock": None, "aids": True}),
    ("POST", "/tables/ID/seats", {"name": "Sepp", "seat": 1, "key": "k" * 20}),
    ("PATCH", "/tables/ID/seats/me", {"name": "Sepp", "seat": 0, "stand_in": False}),
    ("POST", "/tables/ID/actions", {"action": "pass", "version": 1}),
    ("POST", "/tables/ID/chat", {"text": "Hoi", "phrase": None}),
    ("POST", "/tables/ID/votes", {"kind": "stand-in", "seat": 0}),
]


def spoiled(value):
    """`value`, with each part in turn replaced by each odd one."""
    yield from ODD
    if isinstance(value, dict):
        for key, part in value.items():
            yield from (value | {key: odd} for odd in spoiled(part))
    elif isinstance(value, list):
        yield from ([odd] for part in value for odd in spoiled(part))


@pytest.mark.parametrize(("method", "path", "body"), REQUESTS, ids=[r[1] for r in REQUESTS])
def test_odd_values_are_no_fault(lenient, method, path, body):
    table = Table(lenient, people=range(4) if path.endswith(("actions", "votes")) else [0])
    who = "host" if path == "/tables/ID" else table.state()["to_act"] or 0
    headers = {"Authorization": f"Bearer {table.tokens[who]}", "Content-Type": "application/json"}
    url = f"{lenient.url}/api{path.replace('ID', table.id)}"
    for odd in spoiled(body):
        answer = http.request(method, url, content=json.dumps(odd), headers=headers)
        assert answer.status_code in (200, 201, 409, 422), ascii(odd)


def slate_of(rows):
    rows = [{"id": f"row{number}", "factor": 1, "contracts": ["bells"]} for number in range(rows)]
    return {"game": "coiffeur", "rules": {"rows": rows}}


def ribs(**fields):
    return {"game": "ribs", **fields}


@pytest.mark.parametrize(
    ("path", "body", "within", "beyond"),
    [
        ("/tables", slate_of, 30, 31),
        ("/tables", lambda games: ribs(rules={"target": games}), 100, 101),
        ("/tables", lambda deals: ribs(rules={"chips": True, "chip_deals": deals}), 1000, 1001),
        ("/tables", lambda players: ribs(players=players), 10, 11),
        ("/tables", lambda pace: ribs(pace=pace), 10, 10.01),
        ("/tables", lambda clock: ribs(clock=clock), 5, 4.99),
        ("/tables", lambda clock: ribs(clock=clock), 14 * 86_400, 14 * 86_400 + 0.01),
        ("/summaries", lambda count: {"tables": [{"id": "x"}] * count}, 100, 101),
        ("/qr", lambda length: {"text": "🂡" * length}, 500, 501),
        ("/tables/ID/seats", lambda length: {"name": "🂡" * length}, 24, 25),
        ("/tables/ID/seats", lambda length: {"name": "Sepp", "key": "k" * length}, 16, 15),
        ("/tables/ID/seats", lambda length: {"name": "Sepp", "key": "k" * length}, 200, 201),
        ("/tables/ID/chat", lambda length: {"text": "🂡" * length}, 300, 301),
    ],
)
def test_a_value_may_reach_its_limit_but_not_pass_it(lenient, path, body, within, beyond):
    table = Table(lenient, people=[0])
    url = f"{lenient.url}/api{path.replace('ID', table.id)}"
    headers = {"Authorization": f"Bearer {table.tokens[0]}"}
    assert http.post(url, json=body(beyond), headers=headers).status_code == 422
    assert http.post(url, json=body(within), headers=headers).is_success
