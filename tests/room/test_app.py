"""Generated requests and messages, for every route that the app has: none is a fault."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress

import pytest
from fixtures.games.damaged_json import JUNK
from fixtures.room.club_client import Club, slate_of
from fixtures.room.player_client import Player
from fixtures.room.table_client import Table, hear, http
from fixtures.web.slate_page import evening
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

WRITER = "w" * 32
CONFIGURATION = """
headers = {{ Authorization = "Bearer {seat}" }}
parameters = {{ table_id = "{running}", slate_id = "{slate}" }}

[[operations]]
include-path-regex = "^/api/slates"
exclude-name-regex = "^DELETE|/close$"
headers = {{ Authorization = "Bearer {writer}" }}

[[operations]]
include-name = "POST /api/slates/{{slate_id}}/close"
headers = {{ Authorization = "Bearer {host}" }}
parameters = {{ slate_id = "{closing}" }}

[[operations]]
include-name = ["PATCH /api/tables/{{table_id}}", "DELETE /api/tables/{{table_id}}/seats/{{seat}}"]
headers = {{ Authorization = "Bearer {host}" }}
parameters = {{ table_id = "{waiting}" }}

[[operations]]
include-name = "POST /api/tables/{{table_id}}/seats"
parameters = {{ table_id = "{waiting}" }}

[[operations]]
include-name = "DELETE /api/slates/{{slate_id}}"
parameters = {{ slate_id = "{doomed}" }}

[[operations]]
include-path-regex = "^/api/me"
exclude-name = "DELETE /api/me"
headers = {{ Authorization = "Bearer {player}" }}
parameters = {{ device = "{device}" }}

[[operations]]
include-name = "GET /api/tables/{{table_id}}/seats/me"
headers = {{ Authorization = "Bearer {player}" }}

[[operations]]
include-path-regex = "^/api/puzzles"
headers = {{ Authorization = "Bearer {player}" }}
parameters = {{ puzzle_id = "{puzzle}" }}

[[operations]]
include-path-regex = "^/api/daily"
headers = {{ Authorization = "Bearer {player}" }}

[[operations]]
include-name = "DELETE /api/me"
headers = {{ Authorization = "Bearer {leaver}" }}

[[operations]]
include-path-regex = "^/api/(clubs|seasons|tournaments)"
exclude-name-regex = "^DELETE .*(club_id|season_id|tournament_id|number).$|/tournaments/.*/tables/"
headers = {{ Authorization = "Bearer {organiser}" }}
parameters = {{ {club} }}

[[operations]]
include-path-regex = "/tournaments/.*/tables/"
headers = {{ Authorization = "Bearer {organiser}" }}
parameters = {{ {club}, table_id = "{round_table}" }}

[[operations]]
include-name-regex = "^DELETE .*(club_id|season_id|tournament_id).$"
headers = {{ Authorization = "Bearer {organiser}" }}
parameters = {{ {doomed_parts} }}

[[operations]]
include-name = "DELETE /api/tournaments/{{tournament_id}}/rounds/{{number}}"
headers = {{ Authorization = "Bearer {organiser}" }}
parameters = {{ tournament_id = "{undrawn}", number = 1 }}
"""
MESSAGES = (
    st.binary(max_size=20)
    | st.text(max_size=20)
    | JUNK.map(json.dumps)
    | st.dictionaries(st.sampled_from(["token", "ping", "action"]), JUNK).map(json.dumps)
    | st.sampled_from(["{}", '{"token": "\\ud800"}', '{"ping": 1e999}', "9" * 4000])
)


def share(server, token):
    headers = {"Authorization": f"Bearer {token}"}
    return http.post(f"{server.url}/api/slates", json=evening(), headers=headers).json()["id"]


def clubs(server):
    """What the routes of clubs work on. Those that delete get things of their own."""
    club = Club(server)
    tournament, undrawn = club.tournament(), club.tournament()
    [table], _ = tournament.seat("ABCD"), undrawn.seat("ABCD")
    table.report(slate_of(90, 80))
    kept = {"club": club.id, "tournament": tournament.id, "season": club.season().id}
    kept |= {"member": club.ids["A"], "organiser": club.get()["organisers"][0]["id"]}
    doomed = {"club": club.organiser.ask("POST", "/api/clubs", name="Doomed").json()["id"]}
    doomed |= {"tournament": club.tournament().id, "season": club.season().id}
    listed = [", ".join(f'{it}_id = "{ids[it]}"' for it in ids) for ids in (kept, doomed)]
    return {
        "organiser": club.organiser.token,
        "club": f"{listed[0]}, number = 1",
        "doomed_parts": listed[1],
        "round_table": table.id,
        "undrawn": undrawn.id,
    }


def test_schemathesis_gets_into_every_route_and_finds_no_fault(lenient, tmp_path):
    running, waiting = Table(lenient, people=range(4)), Table(lenient, players=10)
    seat = running.tokens[running.state()["to_act"]]
    player = Player(lenient)
    (tmp_path / "schemathesis.toml").write_text(
        CONFIGURATION.format(
            running=running.id,
            seat=seat,
            waiting=waiting.id,
            host=waiting.tokens["host"],
            slate=share(lenient, WRITER),
            doomed=share(lenient, seat),
            closing=share(lenient, waiting.tokens["host"]),
            writer=WRITER,
            player=player.token,
            device=player.get("/api/me")["device"],
            puzzle=player.get("/api/puzzles")["games"]["ribs"]["set"][0]["id"],
            leaver=Player(lenient).token,
            **clubs(lenient),
        )
    )
    command = (
        f"run {lenient.url}/openapi.json --phases fuzzing --max-examples 16 --seed 1"
        " --checks not_a_server_error,response_schema_conformance --request-timeout 120"
        " --suppress-health-check all --max-redirects 0 --report-ndjson-path events"
    )
    run = subprocess.run(
        [sys.executable, "-m", "schemathesis.cli", *command.split()],
        cwd=tmp_path,
        env=os.environ | {"no_proxy": "*"},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout + run.stderr
    statuses = statuses_by_route(tmp_path / "events")
    described = http.get(f"{lenient.url}/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path in described for method in described[path]}
    assert {"POST /api/slates", "POST /api/reviews"} < routes
    assert not [route for route in routes if statuses[route] <= {401, 404, 429}]


def statuses_by_route(report):
    statuses = defaultdict(set)
    for event in map(json.loads, report.read_text(encoding="utf-8").splitlines()):
        if run := event.get("ScenarioFinished", {}).get("recorder"):
            calls = run["interactions"].values()
            statuses[run["label"]] |= {call["response"]["status_code"] for call in calls}
    return statuses


@pytest.fixture(scope="module")
def table(lenient):
    return Table(lenient, people=range(4))


@given(greets=st.booleans(), messages=st.lists(MESSAGES, min_size=1, max_size=3))
def test_any_message_is_taken_or_refused_with_a_reason_and_moves_nothing(table, greets, messages):
    with table.connect() as socket:
        with suppress(ConnectionClosed):
            if greets:
                socket.send(json.dumps({"token": table.tokens[0]}))
            for message in [*messages, '{"ping": true}']:
                socket.send(message)
        last = hear(socket, lambda message: "pong" in message or "error" in message)
    assert "pong" in last or last["error"]["code"] in ("bad-message", "no-token")
    assert table.state()["version"] == 1


@pytest.fixture(scope="module")
def slate(lenient):
    return f"{lenient.url}/api/slates/{share(lenient, 'f' * 32)}"


@settings(max_examples=10)
@given(message=MESSAGES)
def test_no_message_of_a_follower_changes_a_slate(slate, message):
    with connect(f"{slate.replace('http', 'ws')}/events", proxy=None, open_timeout=None) as socket:
        first = hear(socket, lambda message: True)
        socket.send(message)
    assert http.get(slate).json()["revision"] == first["revision"]
