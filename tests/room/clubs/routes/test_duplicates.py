from fixtures.room.club_client import Club, refusal
from fixtures.room.duplicate_tables import DuplicateRound


def hands(game):
    return [game.state(seat)["view"]["hand"] for seat in range(4)]


def test_a_side_is_ranked_against_the_one_that_held_its_cards(server):
    duplicate = DuplicateRound(server, rank_by="places")
    tournament, (first, second) = duplicate.tournament, duplicate.games
    assert [game.id for game in duplicate.open()] == [first.id, second.id]
    first.play()
    [shown] = tournament.get()["rounds"]
    states = [(each["sealed"], each["has_result"], each["totals"]) for each in shown["tables"]]
    assert (shown["duplicate"], states) == (True, [(True, True, None), (True, False, None)])
    second.play()
    assert first.record()["deals"] == second.record()["deals"]
    assert set(tournament.rows("total")) == {(50,)}
    duplicate.tables[0].type_in(200, 100)
    duplicate.tables[1].type_in(210, 90)
    scores = dict(tournament.rows("name", "total"))
    assert [scores[name] for name in "ABCDEFGH"] == [0, 100, 0, 100, 100, 0, 100, 0]

    bots = [duplicate.club.ids["I"], None, None, None]
    added = tournament.do("PATCH", "/rounds/1", tables=[{"seats": bots}])["tables"][2]
    assert refusal(tournament.table(added["id"]).ask("PUT", "/online")) == (409, "seen-cards")


def test_nobody_gets_the_same_cards_twice(server):
    duplicate = DuplicateRound(server)
    club, (first, second), dealt = duplicate.club, duplicate.tables, hands(duplicate.games[0])
    assert hands(duplicate.games[1]) == dealt
    club.code_of("A")
    club.do("POST", "/claims", duplicate.phones["A"], code=club.code_of("F"))
    assert refusal(second.ask("POST", "/seat", duplicate.phones["A"])) == (409, "seen-cards")

    first.do("DELETE", "/online")
    assert refusal(first.ask("PUT", "/online")) == (409, "seen-cards")
    second.do("DELETE", "/online")
    assert not duplicate.tournament.get()["rounds"][0]["duplicate"]
    assert duplicate.open()[0].state(1)["view"]["hand"] != dealt[1]


def test_a_round_that_has_begun_cannot_become_duplicate(server):
    tournament = Club(server, "ABCDEFGH").tournament()
    tournament.seat("ABCD", "EFGH")[1].type_in(90, 80)
    assert refusal(tournament.ask("PUT", "/rounds/1/duplicate")) == (409, "begun")
    assert [table["online"] for table in tournament.get()["rounds"][0]["tables"]] == [None, None]
