import pytest
from fixtures.room.club_client import KEY, SEASON, TEAMS, Club, ask, refusal
from fixtures.room.player_client import Player
from fixtures.room.table_client import Table

from beiz.room.clubs.model import MOST_MEMBERS


@pytest.fixture
def club(lenient):
    return Club(lenient)


def names(club):
    return [member["name"] for member in club.get()["members"]]


def games_of(player):
    return [game["totals"] for game in player.get("/api/me/games")["games"]]


def test_the_founder_organises_and_is_not_on_the_roster(club):
    assert club.get()["me"] == {"organiser": True, "member": None}
    own = {"id": club.id, "name": "Rössli", "organiser": True, "member": None}
    assert club.organiser.get("/api/me/clubs") == {"clubs": [own]}


def test_names_are_cleaned_and_keep_their_order(club):
    club.add(" Zita \n Zemp", "A", "\u202eAnna")
    assert names(club) == [*"ABCD", "Zita Zemp", "A", "Anna"]
    assert refusal(club.ask("POST", "/members", names=["Fine", " "])) == (422, "bad-name")
    assert refusal(club.ask("POST", "/members", names=["x"] * MOST_MEMBERS)) == (409, "too-many")
    assert len(names(club)) == 7


def test_a_retry_with_the_same_key_creates_nothing_twice(club):
    tournament = club.tournament()
    games = [{"members": list(club.ids.values()), "rules": TEAMS["rules"], "totals": [1, 2]}]
    for path, body in {
        "/api/clubs": {"name": "Again"},
        f"{club.path}/members": {"names": ["Hans", "Hans"]},
        f"{club.path}/members/{club.ids['A']}/link": {},
        f"{club.path}/organisers/link": {},
        f"{club.path}/tournaments": {"name": "May", "date": "2027-05-01", "game": "ribs"},
        f"{club.path}/seasons": SEASON,
        f"{tournament.path}/rounds": {},
        f"{tournament.path}/games": {"games": games},
    }.items():
        first, again = (club.organiser.ask("POST", path, key=KEY, **body) for _ in range(2))
        assert (first.status_code, again.status_code, again.json()) == (201, 201, first.json())
    shown = club.get()
    assert [len(shown[part]) for part in ("members", "tournaments", "seasons")] == [6, 2, 1]
    assert len(tournament.get()["rounds"]) == 2


def test_a_pasted_list_says_which_names_are_known(club):
    def read(text, query=""):
        path = f"{club.path}/roster{query}"
        return ask(club.server, club.organiser.token, "POST", path, content=text.encode())

    found = read("a\nKäthi\nKÄTHI").json()["names"]
    assert [(it["name"], it["known"]) for it in found] == [("a", 1), ("Käthi", 0), ("KÄTHI", 1)]
    assert refusal(read("Sepp;Thun\nUrs;Bern")) == (422, "which-column")
    assert read("Sepp;Thun\nUrs;Bern", "?column=A").json()["names"][1]["name"] == "Urs"


def test_a_personal_link_works_for_one_player_until_it_is_issued_again(club, lenient):
    first, second = Player(lenient), Player(lenient)
    link = club.get("/links")["links"][0]
    assert link["url"] == f"{lenient.url}/clubs/#club={club.id}&claim={link['code']}"
    offer = ask(lenient, link["code"], "GET", f"{club.path}/invitation").json()
    assert offer == {"club": "Rössli", "name": "A", "organiser": False, "claimed": False}
    for _ in range(2):
        claimed = club.do("POST", "/claims", first, code=link["code"])
        assert claimed == {"member": club.ids["A"], "organiser": False}
    assert [link["name"] for link in club.get("/links")["links"]] == [*"BCD"]
    assert refusal(club.ask("POST", "/claims", second, code=link["code"])) == (403, "bad-link")
    assert refusal(club.ask("POST", "/claims", first, code=club.code_of("B"))) == (409, "claimed")
    again = club.code_of("A")
    assert refusal(club.ask("POST", "/claims", first, code=link["code"])) == (403, "bad-link")
    club.do("POST", "/claims", second, code=again)
    assert [club.ask("GET", by=player).status_code for player in (first, second)] == [403, 200]


def test_games_with_real_cards_follow_the_claim(club):
    club.tournament().seat("ABCD")[0].type_in(90, 80)
    wrong = club.phone_of("A")
    assert games_of(wrong) == [[90, 80]]
    right = club.phone_of("A")
    assert (games_of(wrong), games_of(right)) == ([], [[90, 80]])


def test_an_organisers_link_works_once_and_the_last_organiser_stays(club, lenient):
    code, second = club.do("POST", "/organisers/link")["code"], Player(lenient)
    for player in (club.organiser, second, second):
        assert club.do("POST", "/claims", player, code=code)["organiser"]
    assert refusal(club.ask("POST", "/claims", Player(lenient), code=code)) == (403, "bad-link")
    first, last = (f"/organisers/{each['id']}" for each in club.get()["organisers"])
    club.do("DELETE", first, second)
    assert refusal(club.ask("DELETE", last, second)) == (409, "last-organiser")
    assert club.ask("GET").status_code == 403


def test_merging_gives_one_member_the_games_and_the_claim_of_both(club):
    first = club.tournament()
    first.seat("ABCD")[0].type_in(90, 80)
    [twin] = club.add("a")
    second = club.tournament(members=[club.ids[name] for name in "aBCD"])
    second.seat("aBCD")[0].type_in(10, 20)
    season, phone = club.season(), club.phone_of("a")
    merged = club.do("POST", f"/members/{twin}/merge", into=club.ids["A"])
    assert (merged["name"], merged["claimed"], names(club)) == ("A", True, [*"ABCD"])
    assert season.rows("name", "total") == [(name, 40) for name in "ABCD"]
    assert sorted(games_of(phone)) == [[10, 20], [90, 80]]
    met = club.ask("POST", f"/members/{club.ids['B']}/merge", into=club.ids["A"])
    assert refusal(met) == (409, "met")


def test_a_removed_member_stays_in_the_rankings_but_is_not_drawn(club):
    tournament, phone = club.tournament(), club.phone_of("A")
    tournament.seat("ABCD")[0].type_in(90, 80)
    tournament.do("PATCH", arrive=club.add("Never played"))
    for name in ("A", "Never played"):
        club.do("DELETE", f"/members/{club.ids[name]}")
    club.do("PATCH", f"/members/{club.ids['B']}", name="Beat")
    assert tournament.rows("name") == [("A",), ("C",), ("Beat",), ("D",)]
    assert club.ids["A"] not in tournament.do("POST", "/rounds")["tables"][0]["seats"]
    assert club.ask("GET", by=phone).status_code == 403


def test_members_see_the_listed_tables_until_they_are_over(club, lenient):
    phone, other = club.phone_of("A"), club.phone_of("B")
    waiting, played = Table(lenient, people=[0]), phone.table_with_bots()
    for table in (played, waiting, waiting):
        club.do("PUT", f"/tables/{table.id}", phone)
    listed = [(it["id"], it["free"]) for it in club.get("/tables", other)["tables"]]
    assert listed == [(waiting.id, 3), (played.id, 0)]
    played.finish()
    assert club.ask("DELETE", f"/tables/{waiting.id}", other).status_code == 403
    club.do("DELETE", f"/tables/{waiting.id}")
    assert club.get("/tables") == {"tables": []}
