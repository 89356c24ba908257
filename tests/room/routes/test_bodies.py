"""Any JSON in any field is taken or refused, and never a fault."""

import json

import pytest
from fixtures.tables import Table, http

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
REQUESTS = [
    ("POST", "/rules", {"game": "ribs", "players": 4, "rules": {"target": 1}}),
    ("POST", "/rules", {"game": "coiffeur", "rules": {"rows": [{"id": "bells", "factor": 1}]}}),
    ("POST", "/tables", {"game": "ribs", "bots": BOTS, "pace": 1, "practice": PRACTICE}),
    ("POST", "/summaries", {"tables": [{"id": "x", "token": "x"}]}),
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
def test_odd_values_are_no_fault(server, method, path, body):
    table = Table(server, people=range(4) if path.endswith(("actions", "votes")) else [0])
    who = "host" if path == "/tables/ID" else table.state()["to_act"] or 0
    headers = {"Authorization": f"Bearer {table.tokens[who]}", "Content-Type": "application/json"}
    url = f"{server.url}/api{path.replace('ID', table.id)}"
    for odd in spoiled(body):
        answer = http.request(method, url, content=json.dumps(odd), headers=headers)
        assert answer.status_code in (200, 201, 409, 422), ascii(odd)
