import re

from fixtures.room.table_client import Table, until
from fixtures.web.browsers import serious_axe_findings
from fixtures.web.game_screen import make_move
from fixtures.web.room_page import from_menu, hand, reaches, sit, tap, toast
from playwright.sync_api import expect

COUNT_ALERTS = """
    window.alerts = [];
    navigator.vibrate = () => alerts.push("buzz");
    OscillatorNode.prototype.start = () => alerts.push("tone");
    OscillatorNode.prototype.stop = () => {};
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
"""


def two_people(server, **settings):
    """A Coiffeur table, the seat that is to move, and the other person's."""
    table = Table(server, "coiffeur", people=[0, 1], bots={2: "book"}, **settings)
    mover = table.turn()["seat"]
    return table, mover, 1 - mover


def test_a_take_back_needs_everybodys_consent(server, new_page):
    table, mover, other = two_people(server)
    asker, judge = sit(new_page(), table, mover), sit(new_page(), table, other)
    before = table.state(mover)["view"]
    expect(asker.get_by_role("button", name="Take back my move")).to_be_disabled()
    make_move(asker)

    tap(asker, "Take back my move")
    expect(judge).to_have_title(re.compile("Your answer"))
    assert serious_axe_findings(judge) == []
    tap(judge, "Refuse")
    toast(asker, "not agreed")
    assert table.state(mover)["view"] != before

    tap(asker, "Take back my move")
    tap(judge, "Agree")
    toast(asker, "was taken back")
    assert table.state(mover)["view"] == before


def test_a_bot_stands_in_for_one_who_left_and_hands_the_seat_back(server, new_page):
    table, mover, other = two_people(server)
    stayer, leaver = sit(new_page(), table, other), sit(new_page(), table, mover)
    address, stuck_at = leaver.url, table.state()["version"]
    leaver.goto("about:blank")
    expect(stayer.locator(".room-strip")).to_contain_text(f"Player {mover} is offline.")
    tap(stayer, "Let a bot stand in")
    until(lambda: table.state()["version"] > stuck_at)

    leaver.goto(address)
    assert hand(leaver)
    assert not table.state()["table"]["seats"][mover]["stand_in"]


def test_a_player_steps_out_and_takes_the_seat_back(server, page):
    table, _, other = two_people(server)
    from_menu(sit(page, table, other), "Let a bot play for me")
    until(lambda: table.state()["table"]["seats"][other]["stand_in"])
    tap(page, "Take my seat back")
    until(lambda: not table.state()["table"]["seats"][other]["stand_in"])


def test_a_table_stops_early_and_a_rematch_keeps_seats_and_tally(server, new_page):
    table, *_ = two_people(server)
    while not table.move()["view"]["previous"] and not table.turn()["view"]["previous"]:
        pass
    first, second = sit(new_page(), table, 0), sit(new_page(), table, 1)
    from_menu(first, "Stop early and settle")
    tap(first, "Ask the others")
    tap(second, "Agree")
    tap(first, "Rematch")
    tap(second, "Join the rematch")

    rematch = table.on(server, table.state()["table"]["rematch"])
    for page in (first, second):
        expect(page).to_have_url(f"{server.url}/t/{rematch.id}")
        assert len(hand(page)) == 12
    from_menu(second, "Players and tally")
    expect(second.locator(".chair[data-seat='1']")).to_contain_text("You")
    expect(second.locator(".tally")).to_contain_text("After 1 game")
    assert serious_axe_findings(second) == []


def test_a_phrase_is_read_in_each_readers_language_and_text_stays_text(server, new_page):
    table, *_ = two_people(server)
    writer, reader = sit(new_page(), table, 0), new_page(locale="de-CH")
    texts = {"Good luck!": "Viel Glück!"}
    reader.route("**/locales/de.json", lambda route: route.fulfill(json=texts))
    sit(reader, table, 1)
    tap(writer, "Chat")
    tap(writer, "Good luck!")
    toast(reader, "Player 0 Viel Glück!")

    markup = "<img src=x onerror=alert(1)>"
    tap(writer, "Chat")
    writer.get_by_label("Message").fill(markup)
    tap(writer, "Send")
    expect(writer.get_by_role("log")).to_contain_text(markup)
    assert serious_axe_findings(writer) == []
    reader.reload()
    reader.locator(".chat-button").click()
    expect(reader.locator(".chat-log p")).to_have_text(
        ["Player 0 Viel Glück!", f"Player 0 {markup}"]
    )


def test_a_turn_is_announced_by_sound_vibration_and_title_unless_switched_off(server, page):
    table = Table(server, people=range(4))
    seat = (table.state()["to_act"] + 1) % 4
    page.add_init_script(COUNT_ALERTS)
    from_menu(sit(page, table, seat), "Preferences")
    expect(page).to_have_title("Ribs · Beiz")
    table.move()
    expect(page).to_have_title("● Your turn · Ribs · Beiz")
    assert set(page.evaluate("alerts")) == {"tone", "buzz"}

    page.get_by_role("switch", name="Sound on my turn").uncheck()
    page.get_by_role("switch", name="Vibrate on my turn").uncheck()
    page.evaluate("alerts.length = 0")
    table.move()
    while table.state()["to_act"] != seat:
        table.move()
    reaches(page, table.state()["version"])
    assert page.evaluate("alerts") == []


def test_there_is_no_clock_until_the_host_sets_one(server, page):
    table, mover, _ = two_people(server)
    sit(page, table, mover, host=True)
    cards = hand(page)
    expect(page.get_by_role("timer")).to_have_count(0)
    from_menu(page, "Table settings")
    page.get_by_label("Time for a move").last.select_option(label="5 minutes")
    page.keyboard.press("Escape")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"[345]:\d\d"))
    assert hand(page) == cards


def test_the_frame_leaves_the_felt_nearly_all_of_a_phone_and_works_by_keyboard(server, page):
    table, mover, _ = two_people(server)
    felt = sit(page, table, mover).locator(".room-felt").bounding_box()
    assert (felt["width"], felt["height"]) == (360, 640 - 44)

    page.keyboard.press("ArrowRight")
    expect(page.locator(".held").first).to_be_focused()
    menu = page.get_by_role("button", name="Menu")
    menu.press("Enter")
    page.get_by_role("button", name="House rules").press("Enter")
    expect(page.get_by_role("dialog", name="House rules")).to_contain_text("There is no clock.")
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()


def test_a_setting_that_did_not_reach_the_server_springs_back(server, new_page):
    page = sit(new_page(tolerate=["net::ERR_"]), Table(server, people=[0]), 0, host=True)
    page.route("**/api/tables/*", lambda route: route.abort(), times=1)
    aids = page.get_by_role("switch", name="Counting aids")
    aids.click()
    toast(page, "cannot be reached")
    expect(aids).to_be_checked()


def test_the_screen_stays_on_where_that_is_granted_only_after_a_tap(server, page):
    table, mover, _ = two_people(server)
    page.add_init_script("""
        Object.assign(window, { locks: 0, tapped: false });
        addEventListener("click", () => (tapped = true), true);
        navigator.wakeLock.request = async () => {
          if (!tapped) throw new DOMException("", "NotAllowedError");
          return { number: locks++, released: false, release() {} };
        };""")
    sit(page, table, mover)
    assert page.evaluate("locks") == 0
    from_menu(page, "Preferences")
    assert page.evaluate("locks") == 1
