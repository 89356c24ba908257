import json

import pytest
from fixtures.room.table_client import Table, hear
from websockets.exceptions import ConnectionClosed, InvalidStatus


def test_each_seat_hears_every_change_with_its_own_view(server):
    table = Table(server, people=range(4))
    with table.listen(0) as first, table.listen(0) as second_tab, table.listen() as spectator:
        for version in range(2, 8):
            table.move()
            for who, socket in ((0, first), (0, second_tab), (None, spectator)):
                state = hear(socket)
                assert (state["version"], state["view"]) == (version, table.state(who)["view"])


def test_presence_is_news_and_a_seat_stays_online_while_one_tab_does(server):
    table = Table(server, people=range(4))

    def online(socket):
        news = hear(socket, lambda message: True)
        assert list(news) == ["table"]
        return news["table"]["seats"][1]["online"]

    with table.listen(0) as socket:
        with table.listen(1):
            with table.listen(1):
                pass
            assert [online(socket) for _ in range(3)] == [True] * 3
        assert not online(socket)
    assert table.state()["version"] == 1


def test_a_ping_is_answered(server):
    with Table(server).listen() as socket:
        socket.send('{"ping": true}')
        assert hear(socket, lambda message: True) == {"pong": True}


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ('{"token": "wrong"}', 4401),
        ('{"token": 1}', 4422),
        ("[]", 4422),
        ("[" * 4000, 4422),
        (b"\xff", 4422),
        (json.dumps({"token": "x" * 5000}), 1009),
    ],
    ids=["wrong", "number", "list", "deep", "binary", "large"],
)
def test_a_bad_first_message_closes_the_socket_with_its_reason(server, hello, code):
    with Table(server).connect() as socket:
        socket.send(hello)
        with pytest.raises(ConnectionClosed) as closed:
            hear(socket)
    assert closed.value.rcvd.code == code


def test_an_unknown_table_is_named_as_such(server):
    with Table(server).on(server, "nothinghere0").connect() as socket:
        socket.send("{}")
        assert hear(socket, lambda message: True)["error"]["code"] == "no-table"


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1"])
def test_a_page_from_another_site_cannot_listen(server, origin):
    table = Table(server)
    with pytest.raises(InvalidStatus, match="403"), table.connect(origin=origin):
        pass
    with table.connect(origin=server.url) as socket:
        socket.send("{}")
        assert hear(socket)["seat"] is None
