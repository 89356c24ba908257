"""Several whole nodes on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from fixtures.room.outages import LONG, TWO_BOTS, assert_each_move_stored_once, interrupt_play
from fixtures.room.servers import Server
from fixtures.room.table_client import Table, hear, until


@pytest.fixture(scope="module")
def nodes(postgres, tmp_path_factory):
    """Started together, on an empty database."""
    folder, url = tmp_path_factory.mktemp("nodes"), postgres.new_database()
    env = {"BEIZ_DATABASE_SECONDS": "60"}
    launched = [Server(folder, db=url, env=env).launch() for _ in range(2)]
    try:
        yield [node.wait_until_ready() for node in launched]
    finally:
        for node in launched:
            node.stop()


def on_both(nodes, **fields):
    table = Table(nodes[0], **fields)
    return table, table.on(nodes[1])


def at_once(function, items):
    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(function, items))


def heard(socket, version):
    return hear(socket, lambda message: message.get("version", -1) >= version)


def test_players_on_different_nodes_see_each_others_moves_chat_and_presence(nodes):
    here, there = on_both(nodes, people=[0, 1], bots=TWO_BOTS, rules=LONG)
    with there.listen(1) as socket:
        until(lambda: here.state()["table"]["seats"][1]["online"])
        for table in (here, there) * 5:
            version = table.move()["version"]
            assert min(here.state()["version"], there.state()["version"]) >= version
            assert heard(socket, version)["seat"] == 1
        here.ask("POST", "/chat", 0, text="Hoi")
        assert hear(socket, lambda message: "chat" in message)["chat"][0]["text"] == "Hoi"
    until(lambda: not here.state()["table"]["seats"][1]["online"])
    assert_each_move_stored_once(there)


def test_a_move_sent_to_both_nodes_at_once_is_played_once(nodes):
    tables = on_both(nodes, people=range(4))
    for version in range(1, 11):
        state = tables[version % 2].turn()

        def send(table, state=state):
            move = {"action": state["legal_actions"][0], "version": state["version"]}
            return table.ask("POST", "/actions", state["seat"], **move).status_code

        assert sorted(at_once(send, tables * 2)) == [200, 409, 409, 409]
        assert [table.state()["version"] for table in tables] == [version + 1] * 2


def test_of_six_who_race_for_four_seats_each_seat_gets_one(nodes):
    answers = at_once(lambda table: table.join(name="Vreni"), on_both(nodes) * 3)
    assert sorted(answer.status_code for answer in answers) == [201] * 4 + [409] * 2
    assert {answer.json()["seat"] for answer in answers if answer.is_success} == {0, 1, 2, 3}


def test_a_rematch_asked_for_on_both_nodes_is_one_table(nodes):
    tables = on_both(nodes, people=[0], bots=TWO_BOTS | {1: "book"})
    tables[1].ask("POST", "/votes", 0, kind="stop")
    asked = at_once(lambda table: table.ask("POST", "/rematch", 0).json()["id"], tables)
    assert asked == [tables[0].state()["table"]["rematch"]] * 2


def test_a_crash_of_postgresql_loses_no_answered_move_and_no_listener(nodes, postgres):
    here, there = on_both(nodes, people=[0, 1], bots=TWO_BOTS, rules=LONG)
    with there.listen(1) as socket:
        last_answered = interrupt_play(here, postgres.crash)
        try:
            assert here.ask("POST", "/chat", 0, text="Hoi").status_code == 503
        finally:
            postgres.start()
        heard(socket, last_answered)
        heard(socket, here.move()["version"])
        until(lambda: here.state()["table"]["seats"][1]["online"])
    assert_each_move_stored_once(there)


def test_when_a_node_dies_another_makes_the_bots_move_that_it_owed(nodes):
    here, there = on_both(nodes, people=[0, 1], bots=TWO_BOTS, rules=LONG)
    with there.listen(1) as socket:
        here.turn()
        here.ask("PATCH", "", "host", pace=1)
        while (state := here.move())["to_act"] not in TWO_BOTS:
            pass
        here.server.kill()
        heard(socket, state["version"] + 1)
    there.ask("PATCH", "", "host", pace=0)
    here.server.start()
    assert_each_move_stored_once(here)
