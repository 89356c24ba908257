import pytest
from fixtures.games.coiffeur_positions import set_up
from fixtures.room.table_client import Table, until
from fixtures.web.browsers import PHONE, scrolls_sideways, serious_axe_findings
from fixtures.web.layout import overlaps
from fixtures.web.room_page import lan_url, reaches, sit, tap, toast
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("compiled_coach")


def test_a_hint_loads_on_demand_marks_the_felt_counts_once_and_can_be_played(server, page):
    practice = {"seed": 3, "first_dealer": 2}
    table = Table(server, "coiffeur", people=[0], bots={1: "book", 2: "book"}, practice=practice)
    table.move()
    state, fetched = table.turn(), []
    page.on("request", lambda request: fetched.append(request.url))
    sit(page, table, 0, base=lan_url(server))
    assert not [url for url in fetched if "/coach/" in url]

    tap(page, "Hint")
    choices = page.locator("[data-choice]")
    expect(choices).to_have_count(len(state["legal_actions"]))
    best, second = (choices.nth(place).get_attribute("data-choice") for place in (0, 1))
    assert (serious_axe_findings(page), scrolls_sideways(page)) == ([], False)
    assert not overlaps(page, "dialog, .hand")
    page.set_viewport_size({"width": 640, "height": 360})
    until(lambda: not overlaps(page, "dialog, .hand"))
    page.set_viewport_size(PHONE)
    expect(page.locator(".whose-points")).to_have_count(0)
    tap(page, "Close")
    expect(page.locator(".marked")).to_have_attribute("data-action", best)

    tap(page, "Hint")
    choices.nth(1).get_by_role("radio").check()
    with page.expect_response("**/actions") as sent:
        tap(page, "Make this move")
    assert sent.value.request.post_data_json["action"] == second
    reaches(page, table.turn()["version"])
    expect(page.locator(".marked")).to_have_count(0)
    assert table.state()["table"]["seats"][0]["hints"] == 1


def test_a_hint_tells_a_defender_that_the_points_are_both_defenders(server, page):
    record = set_up(["", "", ""], "declare bells bells").record()
    table = Table(
        server, "coiffeur", people=[1], bots={0: "book", 2: "book"}, practice={"record": record}
    )
    table.turn()
    tap(sit(page, table, 1), "Hint")
    expect(page.get_by_role("dialog")).to_contain_text("those of both defenders together")


def test_a_hint_steps_through_a_line_for_each_card_and_says_who_holds_what(server, page):
    hands = ["RA RK", "R6 R7 R8 R9 R10 RU RO A6 A7", "S7", "S8"]
    record = set_up(hands, "declare obenabe obenabe, RA R6 S7 S8", preset="teams").record()
    bots = dict.fromkeys([1, 2, 3], "book")
    table = Table(server, "coiffeur", people=[0], bots=bots, practice={"record": record})
    table.turn()
    sit(page, table, 0)
    with page.expect_response("**/hints") as sent:
        tap(page, "Hint")
    best, second, *_ = sent.value.json()["choices"]

    def shows(choice, step):
        for place, card in enumerate(choice["line"]["tricks"][step]["cards"]):
            expect(page.locator(".laid li").nth(place)).to_have_attribute("data-card", card)

    tap(page, "How it may go on")
    shows(best, 0)
    expect(page.locator(".laid small")).to_have_text(
        ["You", "On your right", "Your partner", "On your left"]
    )
    tap(page, "Next trick")
    shows(best, 1)
    page.get_by_role("combobox", name="Moves").select_option(second["action"])
    shows(second, 0)
    assert (serious_axe_findings(page), scrolls_sideways(page)) == ([], False)
    page.keyboard.press("Escape")
    tap(page, "Who holds what?")
    expect(page.locator(".holding").nth(1)).to_contain_text("Did not follow Roses")
    expect(page.locator(".holding").first.locator("[data-card=RO]")).to_have_text("10 of 10")


def test_among_friends_hints_wait_for_the_host_and_the_others_are_told(server, new_page):
    table = Table(server, people=[0, 1], bots={2: "book", 3: "book"})
    seat = table.turn()["seat"]
    asker, other = sit(new_page(), table, seat), sit(new_page(), table, 1 - seat)
    expect(asker.get_by_role("button", name="Hint")).to_be_hidden()
    table.ask("PATCH", "", "host", hints=True)
    expect(other.get_by_role("button", name="Hint")).to_be_disabled()
    tap(asker, "Hint")
    toast(other, f"Player {seat} took a hint.")
