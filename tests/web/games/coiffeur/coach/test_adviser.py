import pytest
from fixtures.web.browsers import scrolls_sideways, serious_axe_findings
from fixtures.web.slate_page import cell, evening, keeper_at
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("compiled_coach")

HAND = ["BU", "B9", "BA", "BK", "BO", "B10", "B8", "B7", "AA", "RA", "SA", "S6"]


def test_a_hand_tapped_in_gets_the_open_rows_of_this_very_slate(server, new_page):
    entries = [cell("trump", 0, 80), cell("no-trump", 1, 90), cell("joker1", 2, 70)]
    keeper = keeper_at(new_page, server.url, tolerate=["net::ERR_"])
    page = keeper.resume(
        evening(entries=entries, preset="three-short", names=["Ada", "Bo", "Cy"])
    ).page
    keeper.tap("Adviser")
    for card in HAND:
        page.locator(f"[data-card={card}]").click()

    def rows():
        shown = page.locator(".advice > .choices [data-choice]")
        shown.first.wait_for()
        return [each.get_attribute("data-choice") for each in shown.all()]

    page.get_by_label("Whose hand?").select_option(label="Ada")
    best, *others = rows()
    assert best.startswith("declare joker1 ")
    assert sorted(others) == ["declare no-trump obenabe", "pass"]
    assert (serious_axe_findings(page), scrolls_sideways(page)) == ([], False)

    page.context.set_offline(True)
    page.get_by_label("Whose hand?").select_option(index=3)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    keeper.tap("Try again")
    assert "pass" not in rows()
    page.locator("[data-card=S6]").click()
    expect(page.locator("[data-choice]")).to_have_count(0)
