from collections import Counter

import pytest
from fixtures.room.player_client import SHORT_RIBS, Player
from fixtures.room.results import result, save_to
from fixtures.room.table_client import Table, until

import beiz
from beiz.room.results.model import Participant
from beiz.tournaments.ratings import NEWCOMER, bot_rating, rate


def latest(player):
    return player.get("/api/me/games")["games"][0]


def test_a_players_token_and_the_seats_token_play_the_seat_and_its_rematch(server):
    vreni, ueli = Player(server), Player(server, "Ueli")
    table = Table(server, bots={1: "book", 2: "book", 3: "book"}, **SHORT_RIBS)
    taken = vreni.sit(table)
    assert table.ask("POST", "/seats", vreni.token).json() == taken
    assert table.state(taken["token"])["view"]["hand"] == table.state(0)["view"]["hand"] != []
    assert table.state(ueli.token)["view"]["hand"] == []
    assert table.ask("POST", "/chat", ueli.token, text="Hoi").status_code == 401
    assert table.ask("GET", "", taken["token"][:-48] + "0" * 48).status_code == 401

    for token, seat in [(taken["token"], 0), (vreni.token, 0), (ueli.token, None)]:
        listed = ueli.ask("POST", "/api/summaries", tables=[{"id": table.id, "token": token}])
        assert listed.json()["tables"][0]["seat"] == seat

    table.turn()
    running = {"table": table.id, "game": "ribs", "seat": 0, "is_over": False, "my_turn": True}
    assert running.items() <= latest(vreni).items()
    end = table.finish()["result"]
    over = {"is_over": True, "my_turn": False, "totals": end["totals"], "winners": end["winners"]}
    assert (running | over).items() <= latest(vreni).items()
    ratings = [NEWCOMER, *[bot_rating("ribs", "book")] * 3]
    assert latest(vreni)["rating"] == round(rate(ratings, end["totals"], end["winners"])[0].mu)

    rematch = table.on(server, table.ask("POST", "/rematch", 0).json()["id"])
    assert rematch.state(0)["seat"] == rematch.state(taken["token"])["seat"] == 0
    assert [game["table"] for game in vreni.get("/api/me/games")["games"]] == [rematch.id, table.id]
    assert ueli.get("/api/me/games") == {"games": [], "next": None}


def test_a_seat_that_is_left_leaves_the_list(server):
    vreni, table = Player(server), Table(server)
    vreni.sit(table)
    assert table.ask("PATCH", "/seats/me", 0, seat=2).is_success
    assert latest(vreni)["seat"] == 2
    assert table.ask("DELETE", "/seats/me", 0).is_success
    assert vreni.get("/api/me/games")["games"] == []


@pytest.mark.parametrize(
    "reason", ["hints", "take-backs", "stand-ins", "chosen-cards", "stopped", "other-bots"]
)
def test_a_game_with_help_is_listed_but_not_rated(server, reason):
    vreni = Player(server)
    table = vreni.table_with_bots(**{"practice": {"seed": 1}} if reason == "chosen-cards" else {})
    state = table.turn()
    if reason == "hints":
        assert table.ask("POST", "/hints", 0, version=state["version"]).is_success
    elif reason == "take-backs":
        assert table.ask("PATCH", "", "host", pace=10).is_success
        while not (state := table.move())["can_take_back"]:
            pass
        assert table.ask("POST", "/votes", 0, kind="take-back").is_success
        assert table.ask("PATCH", "", "host", pace=0).is_success
    elif reason == "stand-ins":
        assert table.ask("PATCH", "/seats/me", 0, stand_in=True).is_success
        until(lambda: table.state()["is_over"])
    elif reason == "stopped":
        assert table.ask("POST", "/votes", 0, kind="stop").is_success
    elif reason == "other-bots":
        while len(state["view"]["hand"]) > 4:
            table.move()
            state = table.turn()
        assert table.ask("PATCH", "", "host", bots={1: "random"}).is_success
    table.finish()
    assert (latest(vreni)["unrated"], latest(vreni)["rating"]) == ([reason], None)
    records = list(vreni.get("/api/me/record")["games"].values())
    # Stopped before a deal was finished, a game counts nowhere.
    assert [record["rating"] for record in records] == ([] if reason == "stopped" else [None])


def test_pages_give_every_game_once_even_at_equal_times(server):
    vreni = Player(server)
    seats = [Participant("Vreni", vreni.id), "book"]
    ids = [f"{vreni.id}{number}" for number in range(7)]
    save_to(server, *(result(n // 3, seats, (1, 0), id=name) for n, name in enumerate(ids)))
    table = vreni.table_with_bots()
    seen, page = [], vreni.get("/api/me/games?limit=2")
    while page["next"]:
        seen += page["games"]
        page = vreni.get(f"/api/me/games?limit=2&after={page['next']}")
    assert [game["table"] for game in seen + page["games"]] == [table.id, *reversed(ids)]
    assert len(vreni.get("/api/me/games?is_over=false")["games"]) == 1
    for query in ("after=x", "after=1.0_%00", "limit=0", "limit=501"):
        assert vreni.ask("GET", f"/api/me/games?{query}").status_code == 422


def test_the_record_by_contract_is_what_the_games_record_shows(server):
    vreni = Player(server)
    rules = {"preset": "teams-short", "rows": [{"id": "obenabe", "factor": 1}]}
    table = Table(server, "coiffeur", rules=rules, bots={1: "book", 3: "book"})
    ueli = Player(server, "Ueli")
    vreni.sit(table, 0), ueli.sit(table, 2)
    cell = table.finish()["result"]["cells"]["obenabe"][0]
    records = [player.get("/api/me/record")["games"]["coiffeur"] for player in (vreni, ueli)]
    declared = {"contract": "obenabe", "times": 1, "points": cell, "successes": int(cell == 257)}
    assert records[0]["contracts"] + records[1]["contracts"] == [declared]
    assert [record["partners"][0]["name"] for record in records] == ["Ueli", "Vreni"]


def test_the_record_by_bid_counts_each_trick_as_bidder(server):
    players = [Player(server, name) for name in "ABCD"]
    table = players[0].table_with_bots(*players[1:])
    table.finish()
    tricks = beiz.load(table.ask("GET", "/record").json()).view(None)["previous"]["tricks"]
    counted = Counter()
    for seat, player in enumerate(players):
        for row in player.get("/api/me/record")["games"]["ribs"]["contracts"]:
            counted[seat, int(row["contract"])] = row["times"]
    assert counted == Counter((trick["bidder"], trick["bid"]) for trick in tricks)


def test_partners_keep_one_line_through_a_new_name_and_a_long_course_is_thinned(server):
    vreni = Player(server)
    me, old, new = Participant("Vreni", vreni.id), Participant("U", "u"), Participant("Ueli", "u")
    partners = [old] * 3 + [new] * 3 + [Participant("Ueli", "u", member="m")] + ["club"] * 243
    save_to(
        server,
        *(
            result(n, [me, "book", partner, "book"], (n % 2, 1 - n % 2), id=f"{vreni.id}{n}")
            for n, partner in enumerate(partners)
        ),
    )
    record = vreni.get("/api/me/record")["games"]["coiffeur"]
    assert (record["games"], record["wins"]) == (250, 125)
    assert record["partners"] == [
        {"name": None, "bot": "club", "games": 243, "wins": 122},
        {"name": "Ueli", "bot": None, "games": 7, "wins": 3},
    ]
    history = record["rating"]["history"]
    assert (len(history), history[0]["games"], history[-1]["games"]) == (200, 1, 250)
    assert record["rating"]["rating"] == latest(vreni)["rating"]
    assert not record["rating"]["is_provisional"]
