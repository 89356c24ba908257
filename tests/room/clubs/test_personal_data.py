import json

from fixtures.room.club_client import Club, slate_of
from fixtures.room.player_client import Player
from sqlalchemy import select

from beiz.room.db.engines import open_engine, reading
from beiz.room.db.schema import metadata


def everything_stored(server):
    engine = open_engine(server.db)
    with reading(engine) as connection:
        rows = [connection.execute(select(table)).all() for table in metadata.sorted_tables]
    engine.dispose()
    return repr(rows)


def test_a_deleted_player_leaves_the_rankings_whole_and_their_name_nowhere(lenient):
    club, name = Club(lenient), "Zenobia Zgraggen"
    club.do("PATCH", f"/members/{club.ids['A']}", name=name)
    leaver = Player(lenient, name)
    club.do("POST", "/claims", leaver, code=club.code_of("A"))
    club.do("POST", "/organisers", member=club.ids["A"])
    tournament, season = club.tournament(), club.season()
    [table] = tournament.seat("ABCD", by=leaver)
    table.report(slate_of(90, 80, names=[name, *"BCD"]))
    table.type_in(95, 80, by=leaver)
    before = [it.rows("member", "rank", "total") for it in (tournament, season)]
    exported = leaver.get("/api/me/export")["clubs"]
    assert exported["clubs"][0]["member"]["name"] == name
    assert (exported["reports"][0]["totals"], len(exported["rounds_drawn"])) == ([95, 80], 1)
    assert "Secretary" not in json.dumps(exported)
    assert name in everything_stored(lenient)

    assert leaver.ask("DELETE", "/api/me").status_code == 204
    assert [it.rows("member", "rank", "total") for it in (tournament, season)] == before
    assert tournament.rows("name") == [(None,), ("C",), ("B",), ("D",)]
    stored = everything_stored(lenient)
    assert name not in stored
    assert leaver.id not in stored


def test_the_longest_claim_follows_the_last_organiser_and_a_club_without_any_goes(lenient):
    club = Club(lenient, ["A", "B", "Unique Uschi"])
    club.tournament().seat(["A", "B", "Unique Uschi"])[0].type_in(1, 2, 3)
    heir, other = club.phone_of("B"), club.phone_of("A")
    club.organiser.ask("DELETE", "/api/me")
    assert [club.get(by=it)["me"]["organiser"] for it in (heir, other)] == [True, False]
    for player in (heir, other):
        player.ask("DELETE", "/api/me")
    assert club.id not in everything_stored(lenient)


def test_a_player_who_takes_in_another_gets_their_clubs_but_one_name_in_each(lenient):
    own, other = Club(lenient), Club(lenient)
    phone = own.phone_of("A")
    for club in (own, other):
        club.do("POST", "/claims", own.organiser, code=club.code_of("B"))
    assert phone.ask("POST", "/api/me/merge", token=own.organiser.token).status_code == 204
    clubs = {
        it["id"]: (it["organiser"], it["member"]) for it in phone.get("/api/me/clubs")["clubs"]
    }
    assert clubs == {own.id: (True, own.ids["A"]), other.id: (False, other.ids["B"])}
    assert [link["name"] for link in own.get("/links", phone)["links"]] == [*"BCD"]
