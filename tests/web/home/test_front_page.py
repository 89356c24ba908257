import json
import re

import pytest
from fixtures.room.table_client import Table, http
from fixtures.web.browsers import DESKTOP, scrolls_sideways, serious_axe_findings
from fixtures.web.game_screen import play_to_the_end
from fixtures.web.room_page import from_menu, hand, hearing_toasts, lan_url, sit, tap, toast
from playwright.sync_api import expect

import beiz


def offer(page, game, way):
    page.get_by_role("region", name=game).get_by_role("button", name=way).click()


def deal(page, length):
    page.get_by_role("button", name=length).click()
    page.locator(".game").wait_for()


def state_at(server, page):
    return http.get(f"{server.url}/api/tables/{page.url.rsplit('/', 1)[1]}").json()


@pytest.mark.parametrize(("game", "players"), [("Coiffeur", "Two teams"), ("Ribs", "4")])
def test_a_game_is_played_from_the_front_page_to_its_winner(server, page, game, players):
    page.goto(lan_url(server))
    offer(page, game, "Play bots")
    page.get_by_role("radio", name=players).check()
    page.get_by_role("radio", name="Book").check()
    deal(page, "Short game")
    from_menu(page, "Table settings")
    page.get_by_label("Pace").select_option(label="No pauses")
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    play_to_the_end(page)

    with page.expect_download() as saved:
        tap(page, "Download the record")
    replayed = beiz.load(json.loads(saved.value.path().read_text()))
    assert replayed.is_over
    assert replayed.result() == state_at(server, page)["result"]

    page.get_by_role("link", name="Front page").click()
    outcome = "Won" if 0 in replayed.result()["winners"] else "Lost"
    expect(page.get_by_role("region", name="Your finished games")).to_contain_text(outcome)


def test_two_taps_deal_a_full_game_and_the_front_page_leads_back_to_it(start_server, page):
    server = start_server()
    page.goto(server.url)
    offer(page, "Ribs", "Play bots")
    deal(page, "Full game")
    assert state_at(server, page)["view"]["rules"]["target"] == 5
    cards = hand(page)
    assert len(cards) == 8

    page.goto(server.url)
    page.get_by_role("region", name="Your running games").get_by_role("link").click()
    assert hand(page) == cards


def test_a_code_leads_to_its_table_however_it_is_typed(server, page):
    table = Table(server)
    page.goto(server.url)
    box = page.get_by_label("Join with a table code")
    box.fill("nothing")
    tap(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("No table has this code")

    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in table.code[3:])
    box.fill(f" {table.code[:3].lower()} {wide}")
    box.press("Enter")
    expect(page).to_have_url(f"{server.url}/t/{table.id}")


def test_a_game_is_forgotten_only_after_asking(server, page):
    sit(page, Table(server, people=[0]), 0).goto(server.url)
    running = page.get_by_role("region", name="Your running games")
    tap(page, "Forget this game")
    tap(page, "Cancel")
    expect(running).to_contain_text("Waiting for players")
    tap(page, "Forget this game")
    tap(page, "Forget it")
    expect(running).to_have_count(0)


def test_house_rules_travel_as_a_link_and_reach_the_table(server, new_page):
    host, friend = hearing_toasts(new_page()), new_page()
    host.add_init_script(
        "addEventListener('copy', () => (window.copied = document.activeElement.value))"
    )
    host.goto(lan_url(server))
    offer(host, "Coiffeur", "Play with friends")
    tap(host, "Change the rules")
    host.get_by_label("Factor of Bells").fill("۱۲")
    tap(host, "Move Bells up")
    host.get_by_role("switch", name="Must trump").check()
    assert host.evaluate("[navigator.clipboard, navigator.share]") == [None, None]
    tap(host, "Share as a link")
    toast(host, "Link copied.")

    friend.goto(host.evaluate("window.copied"))
    expect(friend.get_by_role("dialog")).to_contain_text("cannot follow suit must trump")
    friend.get_by_label("Your name").fill("Sepp")
    tap(friend, "Open the table")
    expect(friend).to_have_url(re.compile("/t/"))
    rules = state_at(server, friend)["view"]["rules"]
    assert rules["must_trump"]
    assert rules["rows"][2] == {"id": "bells", "factor": 12, "contracts": ["bells"]}


def test_a_damaged_link_says_so(server, page):
    hearing_toasts(page).goto(f"{server.url}/#rules=eyJmb3JtYXQiOjEsImdh")
    toast(page, "This link to house rules is damaged")


def test_a_browser_that_stores_nothing_keeps_its_seat_in_the_address(server, page):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
    )
    page.goto(server.url)
    offer(page, "Ribs", "Play bots")
    page.get_by_role("radio", name="Book").check()
    deal(page, "Short game")
    cards = hand(page)
    page.reload()
    assert hand(page) == cards != []


@pytest.mark.parametrize("looks", [{}, {"color_scheme": "dark", "viewport": DESKTOP}])
def test_the_front_page_and_its_sheets_are_accessible(server, new_page, looks):
    page = sit(new_page(**looks), Table(server, people=[0]), 0)
    page.goto(server.url)
    page.locator(".offer").first.wait_for()
    assert serious_axe_findings(page) == []
    assert not scrolls_sideways(page)
    offer(page, "Coiffeur", "Play bots")
    assert serious_axe_findings(page) == []
    tap(page, "Play by house rules")
    page.get_by_label("Factor of Bells").wait_for()
    assert serious_axe_findings(page) == []


def test_house_rules_start_from_the_chosen_players_and_survive_a_tap_beside_them(server, page):
    page.goto(server.url)
    offer(page, "Coiffeur", "Play bots")
    page.get_by_role("radio", name="Three alone").check()
    tap(page, "Play by house rules")
    editor = page.get_by_role("dialog", name="House rules")
    slate = editor.get_by_label("Slate", exact=True).locator("option:checked")
    expect(editor.get_by_role("radio", name="Three alone")).to_be_checked()
    expect(slate).to_have_text("Classic")
    editor.get_by_role("switch", name="Must trump").check()
    editor.locator(".rules-rows input").first.fill("17")
    page.keyboard.press("Tab")
    expect(slate).to_have_text("Your own")

    page.mouse.click(180, 10)
    tap(page, "Cancel")
    page.keyboard.press("Escape")
    tap(page, "Cancel")
    deal(page, "Use these rules")
    view = state_at(server, page)["view"]
    assert (view["players"], view["rules"]["rows"][0]["factor"]) == (3, 17)

    page.goto(server.url)
    offer(page, "Coiffeur", "Play bots")
    page.get_by_role("radio", name="Two teams").check()
    tap(page, "Play by house rules")
    expect(editor.get_by_role("radio", name="Two teams")).to_be_checked()
    expect(editor.get_by_role("switch", name="Must trump")).to_be_checked()
    editor.get_by_role("switch", name="Must trump").uncheck()
    editor.get_by_role("button", name="Close").click()
    tap(page, "Discard")
    expect(editor).to_have_count(0)


def test_a_phone_shows_learning_the_slate_and_both_games_without_scrolling(server, page):
    page.goto(server.url)
    ways = page.locator(".home-links a, .offer-ways .button")
    expect(page.locator(".offer-ways .button")).to_have_count(4)
    for way in ways.all():
        expect(way).to_be_in_viewport(ratio=1)
    sit(page, Table(server, people=[0]), 0).goto(server.url)
    expect(page.get_by_role("region", name="Your running games")).to_be_visible()
    for name in ("Learn to play", "Keep the slate"):
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
