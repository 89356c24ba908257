"""Evenings that go wrong: somebody leaves, loses their phone, or has a bad network."""

import re

from fixtures.room.table_client import Table, until
from fixtures.web.browsers import scrolls_sideways, serious_axe_findings
from fixtures.web.layout import tiny_texts
from fixtures.web.room_page import from_menu, hand, sit, tap, toast
from playwright.sync_api import expect


def strip(page):
    return page.locator(".room-strip")


def chair(page, seat):
    return page.locator(f".chair[data-seat='{seat}']")


def come_and_go(table, who):
    with table.listen(who):
        pass


def test_a_host_who_is_gone_is_replaced_and_gets_back_in_by_a_new_link(server, new_page):
    table = Table(server)
    for seat, name in enumerate(["Vreni", "Sepp", "sepp"]):
        table.join(seat, name)
    come_and_go(table, "host")
    host = sit(new_page(tolerate=["401"]), table, 0, host=True)
    heir, witness = sit(new_page(), table, 1), sit(new_page(), table, 2)
    expect(chair(heir, 0)).to_contain_text("Host")
    expect(heir.locator(".chair bdi")).to_have_text(["Vreni", "(1) Sepp", "(2) sepp", "Free seat"])
    expect(heir.get_by_role("button", name="Take over as host")).to_have_count(0)

    address = host.url
    host.goto("about:blank")
    tap(heir, "Take over as host")
    toast(witness, "(1) Sepp is now the host.")
    heir.get_by_label("Time for a move").select_option(label="5 minutes")
    tap(heir, "Fill with bots and start")
    from_menu(heir, "Players and tally")
    assert serious_axe_findings(heir) == []
    assert not scrolls_sideways(heir)
    assert tiny_texts(heir) == []
    tap(heir, "New link for Vreni")
    tap(heir, "Make a new link")
    link = heir.get_by_label("Link", exact=True).input_value()
    toast(witness, "The host has made a new link for Vreni.")

    host.goto(address)
    toast(host, "You no longer have a seat")
    host.goto(f"{address}#{link.partition('#')[2]}")
    expect(host.locator(".held")).to_have_count(8)
    from_menu(host, "Players and tally")
    expect(chair(host, 0).locator("small")).to_have_text("You · Got a new link")
    expect(chair(host, 1)).to_contain_text("Host")
    assert table.state()["table"]["clock"] == 300


def test_a_stop_asks_those_present_and_a_rematch_waits_for_those_who_have_not_joined(
    server, new_page
):
    table = Table(server, people=range(4), clock=300)
    come_and_go(table, 3)
    asker, voter, watcher = (sit(new_page(), table, seat) for seat in range(3))
    from_menu(watcher, "Let a bot play for me")
    from_menu(asker, "Stop early and settle")
    tap(asker, "Ask the others")
    tap(voter, "Agree")
    expect(strip(voter)).to_have_text("Waiting for Player 2 to agree.")
    tap(watcher, "Agree")
    expect(asker.get_by_role("heading", name="No winner")).to_be_visible()

    rematch = table.on(server, table.ask("POST", "/rematch", 3).json()["id"])
    expect(voter).to_have_title(re.compile("● Join the rematch"))
    expect(strip(voter)).to_have_text("There is a rematch. Your seat is ready.")
    mover = until(lambda: (seat := rematch.state()["to_act"]) != 2 and [seat])[0]
    early = voter if mover == 0 else asker
    tap(early, "Join the rematch")
    expect(strip(early)).to_contain_text(f"Player {mover} has not joined the rematch yet.")
    expect(early.get_by_role("timer")).to_have_count(0)
    assert rematch.state(mover)["table"]["tally"] == {
        "games": 0,
        "wins": [0] * 4,
        "totals": [0] * 4,
    }
    expect(early.get_by_role("timer")).to_be_visible()


def test_a_player_who_is_being_voted_out_says_that_they_are_here(start_server, new_page):
    table = Table(start_server(env={"BEIZ_PATIENCE_SECONDS": "0"}), people=range(4))
    slow = table.state()["to_act"]
    hasty = (slow + 1) % 4
    target, asker = sit(new_page(), table, slow), sit(new_page(), table, hasty)
    table.ask("POST", "/votes", hasty, kind="stand-in", seat=slow)
    expect(strip(asker)).to_contain_text(f"A bot stands in unless Player {slow} answers now.")
    tap(target, "I'm here")
    toast(asker, f"Player {slow} keeps the seat.")
    assert table.state()["version"] == 1


def test_a_clock_says_when_it_moves_waits_in_a_pause_and_stops_when_all_have_left(server, new_page):
    table = Table(server, people=[0, 1], bots={2: "book", 3: "book"}, stand_ins=False)
    mover = table.turn()["seat"]
    has_bot_opened = table.state(mover)["own"]["unseen_moves"] > 0
    slow = sit(new_page(tolerate=["net::ERR_", "WebSocket"]), table, mover)
    other = sit(new_page(), table, 1 - mover)
    for page in (slow, other) if has_bot_opened else ():
        tap(page, "To the table")
    from_menu(other, "Pause the table")
    tap(slow, "Agree")
    expect(strip(slow)).to_contain_text(f"Player {1 - mover} has paused the table.")
    assert table.ask("PATCH", "", "host", clock=5).json()["table"]["clock_left"] is None
    tap(slow, "Resume")
    toast(slow, "Your time ran out, so a bot moved for you.")
    toast(other, f"Time ran out, so a bot moved for Player {mover}.")

    table.ask("PATCH", "", "host", clock=300)
    slow.context.set_offline(True)
    expect(strip(slow)).to_have_text("Offline. Your clock runs while others are at the table.")
    from_menu(other, "Players and tally")
    expect(chair(other, mover)).to_contain_text(re.compile(r"\d moves? by a bot"))
    slow.close()
    expect(chair(other, mover)).to_contain_text("Offline")
    expect(other.get_by_role("button", name="Let a bot stand in")).to_have_count(0)
    other.close()
    until(lambda: table.state()["table"]["clock_left"] is None)


def test_without_websockets_a_player_is_online_chats_and_gets_their_seat_back(server, new_page):
    table = Table(server, people=range(4))
    seat = (table.state()["to_act"] + 1) % 4
    friend, blocked = sit(new_page(), table, (seat + 1) % 4), new_page()
    table.ask("POST", "/votes", (seat + 1) % 4, kind="stand-in", seat=seat)
    blocked.route_web_socket(
        "**/events", lambda socket: socket.on_message(lambda _: socket.close())
    )
    assert hand(sit(blocked, table, seat))
    expect(strip(blocked)).to_have_count(0)
    assert table.state()["table"]["seats"][seat]["online"]
    tap(friend, "Chat")
    tap(friend, "Hello!")
    toast(blocked, "Hello!")
    tap(blocked, "Chat, 1 new line")
    blocked.get_by_label("Message").fill("Hoi")
    tap(blocked, "Send")
    expect(blocked.locator(".chat-log p")).to_have_text([re.compile("Hello!"), re.compile("Hoi")])
    toast(friend, "Hoi")


def test_a_toast_covers_neither_the_top_bar_nor_a_question(server, page):
    table = Table(server, people=range(4))
    sit(page, table, 0)
    for covered in ("header", ".room-strip"):
        bottom = page.locator(covered).evaluate("(bar) => bar.getBoundingClientRect().bottom")
        top = page.locator(".toasts").evaluate("(toasts) => toasts.getBoundingClientRect().top")
        assert top >= bottom
        table.ask("POST", "/votes", 1, kind="stop")


def test_a_table_without_spectators_lets_its_last_player_in_and_nobody_after(server, new_page):
    table = Table(server, people=range(3), watching=False)
    last, late = new_page(tolerate=["403"]), new_page(tolerate=["403"])
    last.goto(f"{server.url}/t/{table.id}")
    last.get_by_label("Your name").fill("Sepp")
    tap(last, "Take a seat")
    assert len(hand(last)) == 8
    expect(last.locator(".room-strip.alarming")).to_have_count(0)
    late.goto(last.url)
    expect(late.get_by_role("status").first).to_have_text("Only its players can follow this game.")
