import gzip
import json
import re

import pytest
from fixtures.games.coiffeur_positions import set_up
from fixtures.games.jasskit import logged_deal
from fixtures.games.playing import play_at_random
from fixtures.room.table_client import Table, http
from fixtures.web.browsers import DESKTOP, scrolls_sideways, serious_axe_findings
from fixtures.web.room_page import from_menu, lan_url, sit, tap
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("compiled_coach")


def upload(page, text, pack=bytes):
    with page.expect_file_chooser() as chooser:
        tap(page, "Open a record")
    chooser.value.set_files(
        {"name": "game.json", "mimeType": "text/plain", "buffer": pack(text.encode())}
    )


def wait_for_the_coach(page):
    """A review gives way to every other process, so a busy machine needs much patience."""
    page.locator("[data-judged]").wait_for(timeout=300_000)
    expect(page.locator("progress")).to_have_count(0, timeout=300_000)


def is_at(page, deal, move):
    expect(
        page.locator(f".review[data-tab=moves][data-deal='{deal}'][data-move='{move}']")
    ).to_be_visible()


def test_from_a_record_to_its_costliest_decision_and_on_against_bots(server, page):
    game = set_up(
        ["AA AK AO AU A10 A9 A8 A7 A6", "", "", ""], "declare roses roses", preset="teams"
    )
    record = play_at_random(game, deals=2).record()
    page.goto(lan_url(server))
    page.get_by_role("link", name="Review a game").click()
    upload(page, json.dumps(record))
    wait_for_the_coach(page)
    expect(page.locator("[data-luck]")).to_contain_text("The cards moved the chance to win by")
    expect(page.locator(".deals tbody tr")).to_have_count(2)
    verdict = re.compile(r"Deal \d · Trick \d decided the deal, by (luck|play)")
    expect(page.locator(".deciding-tricks li")).to_contain_text([verdict] * 2)
    assert (serious_axe_findings(page), scrolls_sideways(page)) == ([], False)

    page.locator(".costliest button").first.click()
    is_at(page, 0, 0)
    expect(page.locator(".review-note")).to_contain_text(
        re.compile("Roses ×2.*Mistake.*Joker 2.*With open cards")
    )
    assert serious_axe_findings(page) == []
    page.keyboard.press("ArrowRight")
    tap(page, "Next move")
    is_at(page, 0, 2)
    expect(page.locator(".felt .spread .playing-card")).to_have_count(27)
    tap(page, "All choices")
    page.locator("[data-choice]").first.wait_for()
    tap(page, "Close")

    page.wait_for_url("**move=2")
    page.reload()
    is_at(page, 0, 2)
    tap(page, "Previous move")
    page.locator(".held[data-action='play A6']").click()  # not the card that was led
    page.get_by_role("radio", name="Book").check()
    tap(page, "Play on")
    page.wait_for_url(re.compile(r"/t/\w+"))
    state = http.get(f"{server.url}/api/tables/{page.url.split('/')[-1]}").json()
    deal = state["view"]["deal"]
    assert (state["table"]["practice"], deal["contract"]) == (True, "roses")
    assert [*deal["tricks"], deal["trick"]][0]["cards"][0] == "A6"


def test_a_running_table_is_reviewed_from_its_menu_as_far_as_the_last_finished_deal(
    server, new_page
):
    table = Table(server, people=[2], bots=dict.fromkeys((0, 1, 3), "book"), practice={"seed": 1})
    page = sit(new_page(viewport=DESKTOP), table, 2)
    tap(page, "Menu")
    expect(page.get_by_role("button", name="Review")).to_have_count(0)
    tap(page, "Close")
    while not (state := table.turn())["view"]["previous"]:
        table.move(state)
    page.reload()
    from_menu(page, "Review")
    is_at(page, 0, 0)
    expect(page.get_by_label("Whose decisions?")).to_have_value("2")
    expect(page.get_by_label("Deal", exact=True).locator("option")).to_have_text(
        ["Summary", "Deal 1"]
    )
    page.locator(".move-list button").last.click()
    tap(page, "Next move")
    expect(page.locator(".review-note")).to_contain_text(f"{state['result']['deals'][0][2]} point")
    expect(page.get_by_role("button", name="Next move")).to_be_disabled()
    page.get_by_role("link", name="Back to the table").click()
    page.locator(".room .game").wait_for()


def test_a_bad_file_is_explained_and_a_line_of_a_jass_kit_log_is_reviewed(server, new_page):
    page = new_page(tolerate=["422"])
    page.goto(f"{server.url}/review")
    upload(page, "Contract,Vreni")
    expect(page.get_by_role("alert")).to_contain_text("This is no JSON")
    match = json.dumps({"rounds": [None, logged_deal()[1]]})
    upload(page, f'{{"game": "chess"}}\r\n10:00:00 | INFO | {match}\r\n', gzip.compress)
    page.get_by_role("textbox").fill("2")
    tap(page, "Review")
    wait_for_the_coach(page)
    expect(page.locator(".deals td").last).to_have_text(re.compile(r"^\d+$"))
    expect(page.locator(".deals thead th")).to_have_text(["Deal", "Points", "Club"])


def test_a_review_that_loses_the_server_goes_on_when_asked(server, new_page):
    page = new_page(tolerate=["net::ERR_"])
    page.route("**/decisions", lambda route: route.abort())
    page.goto(f"{server.url}/review")
    upload(page, json.dumps(logged_deal()[1]))
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/decisions")
    tap(page, "Try again")
    wait_for_the_coach(page)
    expect(page.get_by_role("alert")).to_have_count(0)
