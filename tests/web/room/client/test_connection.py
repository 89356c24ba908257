import json
import time

from fixtures.room.table_client import Table
from fixtures.web.browsers import PATIENCE_MS
from fixtures.web.game_screen import make_move
from fixtures.web.room_page import (
    CUT_OFF,
    from_menu,
    hand,
    lan_url,
    reaches,
    sit,
    tap,
    toast,
    version,
)
from playwright.sync_api import expect


def ribs_for_four(server):
    """Seat 0 is to move."""
    table = Table(server, people=range(4))
    while table.state()["to_act"] != 0:
        table.move()
    return table


def test_a_seat_survives_a_reload_and_a_second_tab(server, page):
    table = ribs_for_four(server)
    cards = hand(sit(page, table, 0))
    assert page.url == f"{server.url}/t/{table.id}"
    page.reload()
    assert hand(page) == cards != []

    second = page.context.new_page()
    second.goto(page.url)
    make_move(second)
    reaches(page, table.state()["version"])
    assert hand(page) == hand(second)


def test_a_personal_link_moves_a_seat_and_a_plain_link_only_watches(server, new_page):
    table = ribs_for_four(server)
    phone, tablet = sit(new_page(), table, 0), new_page()
    tablet.goto(phone.url)
    expect(tablet.locator("header").first).to_contain_text("You are watching")
    assert hand(tablet) == []

    from_menu(phone, "Move to another device")
    tablet.goto(phone.get_by_label("Link", exact=True).input_value())
    expect(tablet.locator(".held")).to_have_count(len(hand(phone)))
    assert hand(tablet) == hand(phone)


def test_a_broken_personal_link_does_not_cost_the_seat(server, new_page):
    table = ribs_for_four(server)
    page = sit(new_page(tolerate=["401"]), table, 0)
    cards = hand(page)
    page.goto(f"{page.url}#token={table.tokens[0][:-4]}")
    toast(page, "You keep your seat.")
    assert hand(page) == cards


def test_three_browsers_play_on_through_a_drop_and_a_killed_server(start_server, new_page):
    server = start_server()
    table = Table(server, "coiffeur", people=range(3), rules={"preset": "three-short"})
    pages = [sit(new_page(tolerate=CUT_OFF), table, n, base=lan_url(server)) for n in range(3)]

    def play(moves):
        for _ in range(moves):
            before = table.state()
            reaches(pages[before["to_act"]], before["version"])
            make_move(pages[before["to_act"]])
            assert table.state()["version"] == before["version"] + 1

    play(4)
    away = (table.state()["to_act"] + 1) % 3
    pages[away].context.set_offline(True)
    expect(pages[away].locator(".room-strip")).to_contain_text("Offline")
    play(1)
    assert version(pages[away]) < table.state()["version"]
    pages[away].context.set_offline(False)
    play(3)

    hands = [hand(page) for page in pages]
    server.kill()
    for page in pages:
        expect(page.locator(".room-strip")).to_contain_text("Offline")
    server.start()
    for page in pages:
        expect(page.locator(".room-strip.alarming")).to_have_count(0)
    assert [hand(page) for page in pages] == hands
    play(3)
    for page in pages:
        reaches(page, table.state()["version"])


def test_a_socket_that_died_silently_in_a_locked_phone_is_replaced(server, page):
    table, sockets, dead = ribs_for_four(server), [], []

    def relay(socket):
        far = socket.connect_to_server()
        far.on_message(lambda message: socket in dead or socket.send(message))
        sockets.append(socket)

    page.route_web_socket("**/events", relay)
    sit(page, table, 1)
    dead.extend(sockets)
    table.move()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    reaches(page, table.state()["version"])
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while len(sockets) == len(dead):
        assert time.monotonic() < deadline, "no new socket was opened"
        page.wait_for_timeout(50)
    table.move()
    reaches(page, table.state()["version"])


def test_the_game_goes_on_where_a_network_allows_no_socket(server, page):
    table = ribs_for_four(server)
    page.route_web_socket("**/events", lambda socket: socket.on_message(lambda _: socket.close()))
    make_move(sit(page, table, 0))
    table.move()
    reaches(page, table.state()["version"])


def test_a_move_whose_answer_is_lost_is_played_once(server, new_page):
    table = ribs_for_four(server)
    page, before = sit(new_page(tolerate=["net::ERR_", "409"]), table, 0), table.state()["version"]

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/actions", lose_the_answer, times=1)
    with page.expect_response(lambda answer: answer.status == 409):
        make_move(page)
    assert table.state()["version"] == before + 1
    assert page.locator("html").get_attribute("data-toasts") is None


def test_a_late_push_does_not_turn_the_table_back(server, page):
    table, sockets = ribs_for_four(server), []
    old = table.state(0)

    def relay(socket):
        socket.connect_to_server()
        sockets.append(socket)

    page.route_web_socket("**/events", relay)
    make_move(sit(page, table, 0))
    line = {"id": 1, "seat": 1, "name": "Sepp", "text": "after it", "phrase": None}
    sockets[-1].send(json.dumps(old))
    sockets[-1].send(json.dumps({"chat": [line]}))
    tap(page, "Chat, 1 new line")
    assert version(page) == old["version"] + 1
