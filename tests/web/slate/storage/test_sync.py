"""One device writes, others follow, and no entry is lost or doubled on the way."""

import pytest
from fixtures.room.table_client import http, until
from fixtures.web.slate_page import NO_NETWORK, Keeper, cell, evening, finished, keeper_at
from playwright.sync_api import expect

MINUS = "\N{MINUS SIGN}"


@pytest.fixture
def writer(new_page, server):
    return sharing(new_page, server, evening(entries=[cell("acorns", 0, 88)]))


def sharing(new_page, server, kept):
    keeper = keeper_at(new_page, server.url, tolerate=(*NO_NETWORK, "403"))
    keeper.resume(kept).tap("Share")
    keeper.link = link_shown(keeper, "Follow live")
    return keeper


def link_shown(keeper, title):
    sheet = keeper.page.get_by_role("dialog", name=title)
    expect(sheet.get_by_role("img", name="QR code")).to_be_visible()
    link = sheet.get_by_label("Link", exact=True).input_value()
    sheet.get_by_role("button", name="Close").click()
    return "#" + link.partition("#")[2]


def offer(writer):
    writer.tap("Live")
    writer.page.get_by_role("button", name="Hand over").click()
    return link_shown(writer, "Hand over")


def shared_points(server, writer):
    slate = http.get(f"{server.url}/api/slates/{writer.link.partition('=')[2]}").json()
    return [entry["points"] for entry in slate["evening"]["entries"]]


def test_offline_entries_arrive_once_although_an_answer_is_lost(new_page, server, writer):
    follower = keeper_at(new_page, server.url, writer.link)
    expect(follower.page.locator("main .score")).to_have_text(["88"])
    expect(follower.page.locator("main button")).to_have_count(0)

    writer.page.context.set_offline(True)
    writer.write("acorns", 1, 104)
    writer.write("acorns", 2, 40)
    expect(writer.page.get_by_role("button", name="2 to send")).to_be_visible()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    writer.page.route("**/entries", lose_the_answer, times=1)
    writer.page.context.set_offline(False)
    writer.write("roses", 0, 71)
    expect(follower.page.locator("main .score")).to_have_text(["88", "104", "40", "71"])
    assert shared_points(server, writer) == [88, 104, 40, 71]

    writer.tap("Live")
    writer.page.get_by_role("button", name="Stop sharing").click()
    expect(follower.page.get_by_text("This device keeps its own copy.")).to_be_visible()


def test_the_slate_is_handed_over_and_back(new_page, server, writer):
    second = keeper_at(new_page, server.url, offer(writer))
    second.page.get_by_role("button", name="Take over").click()
    second.write("acorns", 1, 104)
    expect(writer.page.locator("main .score")).to_have_text(["88", "104"])
    expect(writer.page.locator("main button")).to_have_count(0)

    Keeper(writer.page, server.url, offer(second))
    writer.page.get_by_role("button", name="Take over").click()
    writer.write("acorns", 2, 40)
    expect(second.page.locator("main .score")).to_have_text(["88", "104", "40"])
    writer.home()
    expect(writer.page.locator(".slate-evening")).to_have_count(1)


def test_entries_that_come_after_a_hand_over_are_named_and_kept(new_page, server, writer):
    link = offer(writer)
    writer.page.route("**/entries", lambda route: route.abort())
    writer.write("roses", 2, 55)
    second = keeper_at(new_page, server.url, link)
    second.page.get_by_role("button", name="Take over").click()
    notice = writer.page.get_by_role("dialog", name="Handed over")
    expect(notice.get_by_role("listitem")).to_have_text(["Roses, Ruedi: 55"])
    writer.tap("Close")
    writer.home()
    assert sorted(len(each["entries"]) for each in writer.backup()) == [1, 2]
    assert shared_points(server, writer) == [88]

    second.write("roses", 2, 55)
    expect(writer.page.locator(".slate-evening")).to_have_count(1)


def test_an_evening_that_two_writers_finished_counts_once(new_page, server):
    kept = finished([90, 70, 50])
    del kept["entries"][-1]
    writer = sharing(new_page, server, kept)
    link = offer(writer)
    writer.page.route("**/entries", lambda route: route.abort())
    writer.write("joker1", 2, 100)
    second = keeper_at(new_page, server.url, link)
    second.page.get_by_role("button", name="Take over").click()
    second.write("joker1", 2, 50)
    expect(writer.totals).to_have_text(["+6", "0", f"{MINUS}6"])
    writer.tap("Close")
    writer.home()
    expect(writer.players_totals()).to_have_text(["Vreni11+6", "Sepp100", f"Ruedi10{MINUS}6"])


def test_a_follower_keeps_up_in_the_list_and_goes_along_to_the_next_game(new_page, server):
    kept = finished([90, 70, 50])
    del kept["entries"][-1]
    writer = sharing(new_page, server, kept)
    watching, browsing = (keeper_at(new_page, server.url, writer.link) for _ in range(2))
    browsing.home()
    listed = browsing.page.locator(".slate-evening")
    writer.write("joker1", 2, 50)
    expect(listed).to_contain_text("FollowingVreni +6")

    writer.page.context.set_offline(True)
    writer.tap("Play again")
    expect(writer.page.locator("header")).to_contain_text("Deal 1 of 9")
    writer.write("trump", 0, 88)
    writer.page.context.set_offline(False)
    expect(watching.page.locator("main .score")).to_have_text(["88"])
    expect(listed.first).to_contain_text("Deal 2 of 9 · Following")

    writer.tap("Live")
    writer.page.get_by_role("button", name="Stop sharing").click()
    expect(listed).to_have_count(2)
    expect(browsing.page.locator(".slate-list")).not_to_contain_text("Following")
    first = f"{server.url}/api/slates/{writer.link.partition('=')[2]}"
    until(lambda: http.get(first).status_code == 404)


def test_a_follower_who_was_away_when_sharing_stopped_gets_every_game(new_page, server, writer):
    follower = keeper_at(new_page, server.url, writer.link, tolerate=("404",))
    expect(follower.page.locator("main .score")).to_have_text(["88"])
    follower.page.goto("about:blank")
    writer.write("acorns", 1, 104)
    writer.tap("More", "End the game here", "Play again")
    expect(writer.page.locator("header")).to_contain_text("Deal 1 of 30")
    writer.write("roses", 0, 71)
    writer.tap("Live")
    writer.page.get_by_role("button", name="Stop sharing").click()
    expect(writer.page.locator("dialog")).to_have_count(0)

    follower = Keeper(follower.page, server.url)
    listed = follower.page.locator(".slate-evening")
    expect(listed).to_have_count(2)
    expect(listed.first).to_contain_text("Deal 2 of 30Vreni")
    points = [[entry.get("points") for entry in each["entries"]] for each in follower.backup()]
    assert points == [[71], [88, 104, None, None]]


def test_a_follower_keeps_its_own_name_for_a_player(new_page, server, writer):
    follower = keeper_at(new_page, server.url, writer.link)
    follower.home()
    follower.tap("Players and totals", "Sepp")
    follower.sheet.get_by_role("textbox").fill("Josef")
    follower.tap("Save")
    expect(follower.page.get_by_role("button", name="Josef")).to_be_visible()
    follower.tap("Close")
    follower.page.locator(".slate-evening").click()
    writer.write("acorns", 1, 104)
    expect(follower.page.locator("main .score")).to_have_text(["88", "104"])
    expect(follower.page.locator("main thead th")).to_have_text(["Vreni", "Josef", "Ruedi"])


def test_two_tabs_write_one_slate(server, writer):
    tab = Keeper(
        writer.page.context.new_page(), server.url, "#" + writer.page.url.partition("#")[2]
    )
    tab.write("acorns", 1, 104)
    expect(writer.page.locator("main .score")).to_have_text(["88", "104"])
    writer.write("acorns", 2, 40)
    expect(tab.page.locator("main .score")).to_have_text(["88", "104", "40"])
    until(lambda: shared_points(server, writer) == [88, 104, 40])


def test_a_writer_whose_storage_was_full_gets_its_entries_back(server, writer):
    writer.page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }, null")
    writer.write("acorns", 1, 104)
    until(lambda: shared_points(server, writer) == [88, 104])
    writer.page.on("dialog", lambda leaving: leaving.accept())
    writer.page.reload()
    expect(writer.page.locator("main .score")).to_have_text(["88", "104"])
    writer.write("acorns", 2, 40)
    until(lambda: shared_points(server, writer) == [88, 104, 40])


def test_an_app_on_the_home_screen_takes_a_pasted_link(new_page, server, writer):
    page = new_page(service_workers="block")
    page.add_init_script(
        "const ask = matchMedia;"
        "matchMedia = (query) => ask(query.includes('standalone') ? 'all' : query);"
    )
    app = Keeper(page, server.url)
    app.tap("Open a link")
    app.sheet.get_by_role("textbox").fill(f"{server.url}/slate/{writer.link}")
    page.keyboard.press("Enter")
    expect(page.locator("main .score")).to_have_text(["88"])
