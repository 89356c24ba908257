"""Every route of clubs, with every role."""

import json

import pytest
from fixtures.room.club_client import KEY, SEASON, Club, ask, refusal, slate_of
from fixtures.room.player_client import Player
from fixtures.room.table_client import Table, hear, http
from websockets.sync.client import connect

C, T, S = "/api/clubs/{club_id}", "/api/tournaments/{tournament_id}", "/api/seasons/{season_id}"
TABLE = T + "/tables/{table_id}"
SLATE = slate_of(90, 80)
ORGANISER = {"organiser"}
MEMBER = ORGANISER | {"member"}
PLAYER = MEMBER | {"stranger", "other organiser", "former member"}
NO_PLAYER = {"nobody", "false token", "seat token", "card", "other card", "link"}
# Who may ask, and a body with which it works. They are in an order in which all succeed.
ROUTES = {
    "POST /api/clubs": (PLAYER, {"name": "New"}),
    "GET /api/me/clubs": (PLAYER, None),
    f"GET {C}": (MEMBER, None),
    f"PATCH {C}": (ORGANISER, {"name": "Sternen"}),
    f"PUT {C}/tables/{{table_id}}": (MEMBER, None),
    f"GET {C}/tables": (MEMBER, None),
    f"DELETE {C}/tables/{{table_id}}": (MEMBER, None),
    f"POST {C}/roster": (ORGANISER, "Heidi"),
    f"POST {C}/members": (ORGANISER, {"names": ["Heidi"]}),
    f"PATCH {C}/members/{{member_id}}": (ORGANISER, {"guest": True}),
    f"GET {C}/links": (ORGANISER, None),
    f"GET {C}/invitation": ({"link"}, None),
    f"POST {C}/claims": (PLAYER, {"code": "wrong"}),
    f"POST {C}/members/{{member_id}}/link": (ORGANISER, {}),
    f"POST {C}/organisers/link": (ORGANISER, {}),
    f"POST {C}/tournaments": (ORGANISER, {"name": "May", "date": "2027-05-01", "game": "ribs"}),
    f"POST {C}/seasons": (ORGANISER, SEASON),
    f"GET {T}": (MEMBER, None),
    f"PATCH {T}": (ORGANISER, {"drop": 1}),
    f"GET {TABLE}": (MEMBER | {"card"}, None),
    f"PUT {TABLE}/online": (ORGANISER, {}),
    f"POST {TABLE}/seat": (MEMBER, None),
    f"DELETE {TABLE}/online": (ORGANISER, None),
    f"PUT {TABLE}/slate": (ORGANISER | {"card"}, SLATE),
    f"GET {TABLE}/reports/{{number}}": (MEMBER, None),
    f"PUT {TABLE}/result": (ORGANISER, {"totals": None}),
    f"GET {T}/ranking": (MEMBER, None),
    f"GET {T}/ranking/export": (MEMBER, None),
    f"PATCH {T}/rounds/{{number}}": (ORGANISER, {"tables": []}),
    f"DELETE {T}/rounds/{{number}}": (ORGANISER, None),
    f"POST {T}/rounds": (ORGANISER, {"key": KEY}),
    f"PUT {T}/rounds/{{number}}/duplicate": (ORGANISER, {}),
    f"POST {T}/games": (ORGANISER, lambda ids: {"games": [{"members": ids, "evening": SLATE}]}),
    f"GET {S}/ranking": (MEMBER, None),
    f"GET {S}/ranking/export": (MEMBER, None),
    f"PATCH {S}": (ORGANISER, {"best": 2}),
    f"POST {C}/members/{{member_id}}/merge": (ORGANISER, lambda ids: {"into": ids[3]}),
    f"DELETE {C}/members/{{member_id}}": (ORGANISER, None),
    f"POST {C}/organisers": (ORGANISER, lambda ids: {"member": ids[1]}),
    f"DELETE {C}/organisers/{{organiser_id}}": (ORGANISER, None),
    f"DELETE {S}": (ORGANISER, None),
    f"DELETE {T}": (ORGANISER, None),
    f"DELETE {C}": (ORGANISER, None),
}


class Scene:
    """A club with a drawn round and a season, and a token for each role."""

    def __init__(self, server):
        self.server, self.club = server, Club(server)
        club, other = self.club, Club(server)
        self.members = list(club.ids.values())
        self.tournament, self.season = club.tournament(), club.season()
        [self.table], [other_table] = self.tournament.seat("ABCD"), other.tournament().seat("ABCD")
        club.do("POST", "/claims", code=club.code_of("B"))
        self.online = Table(server, people=[0])
        former = club.phone_of("C")
        self.tokens = {
            "nobody": None,
            "false token": club.organiser.token[:-8] + "0" * 8,
            "seat token": self.online.tokens[0],
            "other card": other_table.card,
            "link": club.code_of("C"),
            "card": self.table.card,
            "stranger": Player(server).token,
            "former member": former.token,
            "other organiser": other.organiser.token,
            "member": club.phone_of("A").token,
            "organiser": club.organiser.token,
        }
        self.second = club.second_organiser()

    def ask(self, role, route, body=None):
        method, path = route.split()
        ids = {
            "club_id": self.club.id,
            "tournament_id": self.tournament.id,
            "season_id": self.season.id,
            "table_id": self.table.id if path.startswith(T) else self.online.id,
            "member_id": self.members[3],
            "number": 1,
        }
        if "organiser_id" in path:
            ids["organiser_id"] = self.club.get()["organisers"][1]["id"]
        body = body(self.members) if callable(body) else body
        return ask(self.server, self.tokens[role], method, path.format(**ids), body)

    def first_message(self, role, resource):
        url = f"{self.server.url.replace('http', 'ws')}{resource.path}/events"
        with connect(url, proxy=None, open_timeout=None) as socket:
            socket.send(json.dumps({"token": self.tokens[role]}))
            return hear(socket, lambda message: True)


@pytest.fixture
def scene(lenient):
    return Scene(lenient)


def test_the_list_has_every_route(lenient):
    described = http.get(f"{lenient.url}/openapi.json").json()["paths"]
    own = ("/api/clubs", "/api/tournaments", "/api/seasons", "/api/me/clubs")
    routes = {f"{method.upper()} {path}" for path in described for method in described[path]}
    assert {route for route in routes if route.split()[1].startswith(own)} == ROUTES.keys()


def test_each_route_opens_to_its_roles_and_changes_nothing_for_the_others(scene):
    assert scene.tokens.keys() == PLAYER | NO_PLAYER
    for route, (allowed, body) in ROUTES.items():
        revision = scene.club.get()["revision"]
        for role in scene.tokens.keys() - allowed:
            is_known = role in PLAYER or (route.endswith("/invitation") and role != "nobody")
            assert scene.ask(role, route, body).status_code == (403 if is_known else 401), (
                route,
                role,
            )
        assert scene.club.get()["revision"] == revision, route
        for role in (role for role in scene.tokens if role in allowed):
            answer = scene.ask(role, route, body)
            is_wrong_code = route.endswith("/claims") and refusal(answer) == (403, "bad-link")
            assert answer.is_success or is_wrong_code, (route, role, answer.text)


def test_sharing_opens_one_ranking_and_nothing_else(scene):
    def open_to_nobody():
        reads = (route for route in ROUTES if route.startswith("GET"))
        return {route for route in reads if scene.ask("nobody", route).is_success}

    scene.tournament.do("PATCH", shared=True)
    assert open_to_nobody() == {f"GET {T}/ranking", f"GET {T}/ranking/export"}
    assert scene.ask("false token", f"GET {T}/ranking").is_success
    assert scene.ask("stranger", f"PATCH {T}", {"shared": False}).status_code == 403
    scene.tournament.do("PATCH", shared=False)
    scene.season.do("PATCH", shared=True)
    assert open_to_nobody() == {f"GET {S}/ranking", f"GET {S}/ranking/export"}


def test_only_readers_can_follow(scene):
    scene.season.do("PATCH", shared=True)
    for resource in (scene.club, scene.tournament, scene.season):
        let_in = {it for it in scene.tokens if "revision" in scene.first_message(it, resource)}
        assert let_in == (scene.tokens.keys() if resource is scene.season else MEMBER)


def test_a_member_gets_only_their_own_card(lenient):
    club = Club(lenient, "ABCDEFGH")
    tournament = club.tournament()
    _, own = tournament.seat("ABCD", "EFGH")
    assert tournament.get(by=club.phone_of("E"))["me"]["codes"] == {own.id: own.card}


def test_an_organiser_cannot_reach_into_another_club_through_their_own(scene, lenient):
    own = Club(lenient)
    tournament, foreign = own.tournament(), scene.members[0]
    [table] = tournament.seat("ABCD")
    organiser = scene.club.get()["organisers"][0]["id"]
    before = scene.club.get()
    answers = [
        own.ask("PATCH", f"/members/{foreign}", name="Mine"),
        own.ask("DELETE", f"/members/{foreign}"),
        own.ask("POST", f"/members/{foreign}/link"),
        own.ask("POST", f"/members/{foreign}/merge", into=own.ids["A"]),
        own.ask("POST", "/organisers", member=foreign),
        own.ask("DELETE", f"/organisers/{organiser}"),
        tournament.table(scene.table.id).ask("PUT", "/result", totals=[1, 2]),
        tournament.ask("PATCH", "/rounds/1", tables=[{"id": scene.table.id, "seats": []}]),
    ]
    assert {refusal(answer) for answer in answers} == {(404, "not-found")}
    seats = [foreign, *table.get()["seats"][1:]]
    answers = [
        own.ask("POST", f"/members/{own.ids['A']}/merge", into=foreign),
        own.ask(
            "POST", "/tournaments", name="X", date="2027-01-01", game="ribs", members=[foreign]
        ),
        tournament.ask("PATCH", arrive=[foreign]),
        tournament.ask("PATCH", pairs=[[foreign, own.ids["A"]]]),
        tournament.ask("PATCH", "/rounds/1", tables=[{"id": table.id, "seats": seats}]),
        tournament.ask("POST", "/games", games=[{"members": seats, "totals": [1, 2]}]),
    ]
    assert {refusal(answer) for answer in answers} == {(422, "not-on-roster")}
    assert refusal(own.ask("POST", "/claims", code=scene.tokens["link"])) == (403, "bad-link")
    assert scene.club.get() == before
