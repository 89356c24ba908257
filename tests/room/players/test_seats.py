from fixtures.room.player_client import SHORT_RIBS, Player
from fixtures.room.table_client import Table


def test_a_players_token_and_the_seats_token_both_play_the_seat(server):
    vreni, table = (
        Player(server),
        Table(server, bots={1: "book", 2: "book", 3: "book"}, **SHORT_RIBS),
    )
    taken = vreni.sit(table)
    assert table.state(taken["token"])["view"]["hand"] == table.state(0)["view"]["hand"] != []
    with table.listen(0) as socket:
        assert socket.first["seat"] == 0
    assert table.finish()["is_over"]
    rematch = table.on(server, table.ask("POST", "/rematch", 0).json()["id"])
    assert rematch.state(0)["seat"] == rematch.state(taken["token"])["seat"] == 0
