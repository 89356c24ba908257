import json
import re

import pytest
from fixtures.coach.ribs_deals import HANDS, RIBS_LAID, won_by_a_crack
from fixtures.games.ribs_positions import position
from fixtures.room.table_client import Table
from fixtures.web.browsers import scrolls_sideways, serious_axe_findings
from fixtures.web.room_page import sit, tap
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("compiled_coach")


def shows(element, *chances):
    """Each as a percentage, in this order."""
    figures = (f"{chance:.0%}" for chance in chances)
    expect(element).to_contain_text(re.compile(r"\D*".join(figures)))


def test_a_hint_shows_each_answers_odds_its_share_and_the_likeliest_ribs(server, page):
    practice = {"record": position(HANDS, RIBS_LAID).record()}
    bots = dict.fromkeys((0, 2, 3), "book")
    table = Table(server, "ribs", players=4, people=[1], bots=bots, practice=practice)
    table.turn()
    sit(page, table, 1)
    with page.expect_response("**/hints", timeout=300_000) as answer:
        tap(page, "Hint")
    hint = answer.value.json()
    for choice in (each for each in hint["choices"] if each["shortlisted"]):
        line, odds = page.locator(f"[data-choice='{choice['action']}']"), choice["odds"]
        names = ("safe", "beaten", "cracks", "lost", "made")
        shows(line.locator(".odds"), *(odds[name] for name in names if name in odds))
        expect(line.locator(".mix-share")).to_have_count(1 if choice["share"] else 0)
    shows(page.locator(".likeliest-ribs"), *hint["likeliest_ribs"].values())
    assert (serious_axe_findings(page), scrolls_sideways(page)) == ([], False)


def test_a_review_leads_to_the_deciding_trick_and_gives_the_odds_of_its_ribs(server, page):
    page.goto(f"{server.url}/review")
    with page.expect_file_chooser() as chooser:
        tap(page, "Open a record")
    text = json.dumps(won_by_a_crack().record()).encode()
    chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": text})
    line = page.locator(".deciding-tricks button")
    line.wait_for(timeout=300_000)
    assert "Trick 1 decided the deal, by luck." in line.inner_text()
    assert "Seat 2 cracked the ribs." in line.inner_text()
    line.click()
    with page.expect_response("**/choices", timeout=300_000) as answer:
        page.locator(".move-list .deciding .own").last.click()
    (odds,) = (each["odds"] for each in answer.value.json()["choices"] if "A K" in each["action"])
    shows(page.locator(".review-note .odds").first, odds["made"], odds["fails"], odds["cracked"])
    assert (serious_axe_findings(page), scrolls_sideways(page)) == ([], False)
