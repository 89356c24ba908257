import json

from fixtures.room.player_client import SHORT_RIBS, Player
from fixtures.room.results import result, save_to
from fixtures.room.table_client import Table
from fixtures.web.browsers import scrolls_sideways, serious_axe_findings
from fixtures.web.room_page import hand, hearing_toasts, lan_url, sit, tap, toast
from playwright.sync_api import expect

from beiz.room.results.model import Participant


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def player_of(server, page):
    stored = json.loads(page.evaluate("localStorage['beiz.player.1']"))["player"]
    player = Player(server, stored["name"], stored["token"])
    player.id = stored["id"]
    return player


def play_bots(page, server):
    page.goto(lan_url(server))
    region(page, "Ribs").get_by_role("button", name="Play bots").click()
    page.get_by_role("radio", name="Book").check()
    page.get_by_role("button", name="Short game").click()
    return hand(page)


def link_from(page, server):
    page.goto(f"{lan_url(server)}/players/")
    tap(page, "Add a device")
    return page.get_by_role("textbox", name="Link").input_value()


def test_a_player_outlasts_cleared_storage_moves_to_a_tablet_and_revokes_the_phone(
    server, new_page
):
    phone, tablet = hearing_toasts(new_page(tolerate=["401"])), new_page()
    cards = play_bots(phone, server)
    phone.evaluate("localStorage.clear()")
    phone.goto(lan_url(server))
    region(phone, "Your running games").get_by_role("link").click()
    assert hand(phone) == cards
    table = phone.url

    tablet.goto(link_from(phone, server))
    tap(tablet, "Add this device")
    expect(region(tablet, "Your devices").get_by_role("listitem")).to_have_count(2)
    assert "#" not in tablet.url
    region(tablet, "Your running games").get_by_role("link").click()
    assert hand(tablet) == cards

    phone.goto(table)
    hand(phone)
    tablet.go_back()
    region(tablet, "Your devices").get_by_role("button", name="Remove").first.click()
    tap(tablet, "Remove the device")
    toast(phone, "You no longer have a seat at this table.")
    assert play_bots(phone, server)
    assert player_of(server, phone).id != player_of(server, tablet).id


def test_old_seats_are_adopted_and_two_players_merged_exported_and_deleted(server, new_page):
    old = Table(server, bots={1: "book", 2: "book", 3: "book"}, people=[0], **SHORT_RIBS)
    old.finish()
    page = sit(new_page(), old, 0, base=lan_url(server))
    page.goto(f"{lan_url(server)}/players/")
    finished = region(page, "Your finished games")
    expect(finished).to_contain_text("Not rated: added to your page later")

    vreni = Player(server, "<b>Vreni")
    me = Participant(vreni.name, vreni.id)
    seats = [me, "club", Participant("Ueli", "ueli"), "club"]
    games = [result(n, seats, (90 + n, 92), id=f"{vreni.id}{n}") for n in range(6)]
    save_to(server, *games)
    code = vreni.ask("POST", "/api/me/links").json()["code"]
    page.goto(f"{lan_url(server)}/players/#link={code}")
    tap(page, "Merge the two")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Vreni")
    expect(region(page, "Your devices").get_by_role("listitem")).to_have_count(2)

    coiffeur, rating = region(page, "Coiffeur"), vreni.get("/api/me/games")["games"][1]["rating"]
    expect(coiffeur.get_by_role("definition")).to_have_text([f"{rating}?", "6", "4"])
    expect(coiffeur).to_contain_text("Provisional: 6 of at least 20 rated games.")
    expect(coiffeur.get_by_role("img")).to_be_visible()
    coiffeur.get_by_text("By partner").click()
    expect(coiffeur.get_by_role("row").last).to_have_text("Ueli64")
    tap(page, "Earlier games")
    expect(finished.locator(".tag")).to_have_count(7)
    assert finished.locator(".tag").all_inner_texts()[1:] == [
        *["Won"] * 3,
        "Shared first",
        *["Lost"] * 2,
    ]
    assert not scrolls_sideways(page)
    assert serious_axe_findings(page) == []

    with page.expect_download() as saved:
        tap(page, "Download my data")
    assert len(json.loads(saved.value.path().read_text(encoding="utf-8"))["games"]) == 7
    tap(page, "Delete my data")
    tap(page, "Delete for good")
    expect(region(page, "No games yet")).to_be_visible()
    assert vreni.ask("GET", "/api/me").status_code == 401
    assert page.context.cookies() == []
