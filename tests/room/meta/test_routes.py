from fixtures.room.table_client import Table, http

from beiz.bots import levels
from beiz.games import GAMES


def test_every_game_is_listed_with_the_bots_that_exist(server):
    games = http.get(f"{server.url}/api/games").json()["games"]
    assert {name: game["bots"] for name, game in games.items()} == {g: levels(g) for g in GAMES}


def test_rules_are_spelled_out_or_refused_with_the_nearest_name(server):
    def check(**rules):
        return http.post(f"{server.url}/api/rules", json={"game": "coiffeur", "rules": rules})

    spelled = check(preset="teams").json()
    assert (spelled["players"], spelled["sides"], len(spelled["rules"]["rows"])) == (4, 2, 8)
    assert "six_eleven" in check(six_elven=True).json()["detail"]


def test_a_row_that_is_only_scored_is_spelled_out_but_opens_no_table(server):
    rows = [{"id": "tanne", "name": "Tannenbaum", "factor": 1, "contracts": []}]
    body = {"game": "coiffeur", "rules": {"rows": rows}}
    assert http.post(f"{server.url}/api/rules", json=body).json()["rules"]["rows"] == rows
    refused = http.post(f"{server.url}/api/tables", json=body)
    assert refused.status_code == 422
    assert "'Tannenbaum' is only scored" in refused.json()["detail"]


def test_an_invitation_has_a_link_and_its_picture(server):
    table = Table(server)
    invitation = table.ask("GET", "/invitation").json()
    assert invitation["url"] == f"{server.url}/t/{table.id}"
    drawn = http.post(f"{server.url}/api/qr", json={"text": invitation["url"]}).json()
    assert drawn["qr"] == invitation["qr"]


def test_the_routes_are_described_for_tools(server):
    assert (
        "/api/tables/{table_id}/actions" in http.get(f"{server.url}/openapi.json").json()["paths"]
    )
