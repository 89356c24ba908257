from fixtures.room.table_client import Table, until


def test_the_host_is_known_by_their_seat_and_replaced_once_they_have_left(server):
    table = Table(server, people=[0, 1])
    with table.listen(0), table.listen("host"):
        assert table.ask("POST", "/host", 1, host_token="a guess").status_code == 403
        claimed = table.ask("POST", "/host", 0, host_token=table.tokens["host"])
        assert claimed.json()["table"]["host"] == 0
        assert table.ask("PATCH", "", 0, clock=30).status_code == 200
        assert table.ask("POST", "/host", 1).status_code == 409
    until(lambda: table.state()["table"]["host_gone"])
    assert table.ask("POST", "/host", 1).json()["table"]["host"] == 1
    asked = [table.ask("DELETE", "/seats/0", who).status_code for who in ("host", 0, 1)]
    assert asked == [401, 403, 200]


def test_a_new_link_ends_the_old_one_and_everybody_sees_it(server):
    table, key = Table(server, people=[0, 1, 2], bots={3: "book"}), "a long and random key"
    table.state(1)
    asked = [(0, 2), ("host", 1), ("host", 3), ("host", 9)]
    refused = [table.ask("POST", f"/seats/{seat}/link", who).status_code for who, seat in asked]
    assert refused == [403, 409, 422, 422]
    first, again = (table.ask("POST", "/seats/2/link", "host", key=key).json() for _ in range(2))
    assert first == again
    assert table.ask("GET", "", 2).status_code == 401
    assert len(table.state(first["token"])["view"]["hand"]) == 8
    assert [seat["new_links"] for seat in table.state()["table"]["seats"]] == [0, 0, 1, 0]
