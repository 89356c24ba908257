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


def test_among_friends_hints_wait_for_the_host_and_the_others_are_told(server, new_page):
    table = Table(server, people=[0, 1], bots={2: "book", 3: "book"})
    seat = table.turn()["seat"]
    asker, other = sit(new_page(), table, seat), sit(new_page(), table, 1 - seat)
    expect(asker.get_by_role("button", name="Hint")).to_be_hidden()
    table.ask("PATCH", "", "host", hints=True)
    expect(other.get_by_role("button", name="Hint")).to_be_disabled()
    tap(asker, "Hint")
    toast(other, f"Player {seat} took a hint.")
