from fixtures.room.table_client import Table, until
from fixtures.web.browsers import scrolls_sideways, serious_axe_findings
from fixtures.web.room_page import hand, hearing_toasts, lan_url, sit, tap, toast
from playwright.sync_api import expect


def chair(page, seat):
    return page.locator(f".chair[data-seat='{seat}']")


def arrive(page, table, name):
    hearing_toasts(page).goto(f"{lan_url(table.server)}/j/{table.code}")
    page.get_by_label("Your name").fill(name)
    return page


def test_friends_choose_partners_and_the_host_fills_up_with_bots(server, new_page):
    table = Table(server, "coiffeur", players=4, people=[0])
    host = sit(new_page(), table, 0, host=True)
    friend = arrive(new_page(), table, "<b>Sepp</b>")
    expect(host.locator(".invitation")).to_contain_text(table.code)
    expect(host.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    expect(friend.get_by_role("button", name="Fill with bots")).to_have_count(0)

    tap(friend, "Take a seat")
    expect(chair(friend, 1)).to_contain_text("You")
    chair(friend, 2).get_by_role("button", name="Sit here").click()
    expect(host.locator(".team").first).to_contain_text("<b>Sepp</b>")

    host.get_by_role("switch", name="Counting aids").uncheck()
    expect(friend.locator(".house-rules")).to_contain_text("Counting aids are off.")
    host.get_by_role("radio", name="Book").check()
    tap(host, "Put a bot on seat 2")
    host.get_by_label("Level of Berta").select_option("random")
    expect(chair(friend, 1)).to_contain_text("Bot: Random")
    tap(host, "Fill with bots and start")

    mine, theirs = hand(host), hand(friend)
    assert len({*mine, *theirs}) == 18
    seats = table.state()["table"]["seats"]
    assert [seat["bot"] for seat in seats] == [None, "random", None, "book"]


def test_a_guest_who_leaves_or_is_sent_away_can_sit_down_again(server, new_page):
    table = Table(server, people=[0])
    host, guest = sit(new_page(), table, 0, host=True), arrive(new_page(), table, "Sepp")
    tap(guest, "Take a seat")
    tap(guest, "Leave the seat")
    tap(guest, "Take a seat")
    expect(chair(guest, 1)).to_contain_text("You")
    tap(host, "Free the seat of Sepp")
    tap(host, "Free the seat")
    toast(guest, "You no longer have a seat")
    tap(guest, "Take a seat")
    expect(chair(guest, 1)).to_contain_text("You")


def test_a_lost_answer_leaves_no_ghost_on_a_seat(server, new_page):
    table = Table(server)
    guest = arrive(new_page(tolerate=["net::ERR_"]), table, "Sepp")

    def lose_the_answer(route):
        route.fetch(url=f"{server.url}/api/tables/{table.id}/seats")
        route.abort()

    guest.route("**/seats", lose_the_answer, times=1)
    tap(guest, "Take a seat")
    expect(chair(guest, 0)).to_contain_text("You")
    assert [seat["name"] for seat in table.state()["table"]["seats"]] == ["Sepp", None, None, None]


def test_typing_a_name_goes_on_while_others_arrive(server, page):
    table = Table(server)
    arrive(page, table, "Vre")
    table.join(0, "Sepp")
    expect(chair(page, 0)).to_contain_text("Sepp")
    page.keyboard.type("ni\n")
    until(lambda: table.state()["table"]["seats"][1]["name"] == "Vreni")


def test_ten_long_names_fit_a_phone_accessibly(server, new_page):
    table = Table(server, players=10, bots={9: "book"})
    for seat in range(8):
        table.join(seat, "W" * 23 + str(seat))
    page = sit(new_page(color_scheme="dark"), table, 0, host=True)
    page.locator(".house-rules").wait_for()
    assert not scrolls_sideways(page)
    expect(page.get_by_role("button", name="Fill with bots")).to_be_in_viewport(ratio=1)
    assert page.locator(".lobby").evaluate("(lobby) => lobby.scrollWidth <= lobby.clientWidth")
    assert serious_axe_findings(page) == []


def test_a_wrong_link_says_that_there_is_no_table(server, page):
    page.goto(f"{server.url}/t/nosuchtable1")
    expect(page.locator("main")).to_contain_text("There is no such table")


def test_a_browser_that_cannot_draw_the_felt_is_told_so(server, page):
    page.add_init_script("CSS.supports = () => false")
    page.goto(f"{server.url}/t/{Table(server).id}")
    expect(page.locator("main")).to_contain_text("This browser is too old")
