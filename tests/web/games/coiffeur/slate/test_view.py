"""Coiffeur on the slate page, in a browser."""

import pytest
from fixtures.web.browsers import serious_axe_findings
from fixtures.web.slate_page import NAMES, cell, evening, finished, keeper_at
from playwright.sync_api import expect

MINUS = "\N{MINUS SIGN}"
LONG_NAMES = ["Annemarie Rüdisühli-Zgraggen", "Hans-Ruedi Oberholzer", "Maximiliane", "محمدرضا"]


@pytest.fixture
def keeper(new_page, server):
    return keeper_at(new_page, server.url)


def test_an_impossible_score_is_refused_with_the_reason(keeper):
    keeper.resume(evening()).cell("roses", 0).click()
    for digits, reason in {"158": "only 157", "156": "No card is worth 1", "1": "worth 1"}.items():
        keeper.tap(*digits)
        keeper.sheet.get_by_role("button", name="Declarer's points").click()
        expect(keeper.sheet.locator(".refused")).to_contain_text(reason)
        keeper.tap(*["Rub out"] * len(digits))
    assert serious_axe_findings(keeper.page) == []
    keeper.tap("6", "9")
    keeper.sheet.get_by_role("button", name="The others' points").click()
    expect(keeper.page.locator("main [aria-current] .score")).to_have_text("88")


def test_cells_cuts_and_the_dealer_are_corrected_and_undone(keeper):
    keeper.resume(evening(entries=[cell("roses", 0, 71), cell("roses", 1, 40)]))
    expect(keeper.cell("roses", 2)).to_contain_text("72 takes 41 safe")
    keeper.write("roses", 2, 71)
    keeper.tap("Vreni")
    expect(keeper.totals).to_have_text(["+1", f"{MINUS}1", "0"])
    keeper.write("roses", 2, "Correct the cut")
    keeper.tap("Ruedi")
    expect(keeper.totals).to_have_text(["0", f"{MINUS}1", "+1"])
    keeper.write("roses", 1, "Empty the cell")
    expect(keeper.totals).to_have_text(["0", "0", "0"])
    keeper.tap("Undo", "Vreni deals", "Ruedi")
    expect(keeper.totals).to_have_text(["0", f"{MINUS}1", "+1"])
    order = keeper.page.locator(".declaring-order li")
    roles = ["Vreniforehand", "Seppmay pass", "Ruedimay pass", "Vreniin the barrel"]
    expect(order).to_have_text(roles)
    keeper.tap("Undo")
    expect(order.first).to_have_text("Seppforehand")
    keeper.tap("More", "Redo: Ruedi deals")
    expect(order).to_have_text(roles)


def test_the_last_deal_shows_who_must_declare_and_the_end_who_pays(keeper):
    kept = finished([90, 70, 50])
    del kept["entries"][2]
    keeper.resume(kept)
    prompt = keeper.page.locator(".slate-prompt")
    expect(prompt.locator("li")).to_have_text(["Vreniforehand, no row", "Ruedicannot pass"])
    expect(prompt).to_contain_text("Vreni can no longer be caught.")
    keeper.write("trump", 2, 80)
    payments = keeper.page.locator("main .slate-result li")
    expect(payments).to_have_text(["Ruedi gives Vreni 5 points.", "Sepp gives Vreni 1 point."])
    keeper.tap("Play again")
    expect(keeper.page.locator("header")).to_contain_text("Deal 1 of 9")


def test_an_early_end_asks_for_an_open_cut_and_can_be_resumed(keeper):
    keeper.resume(evening(entries=[cell("gustav", 0, 90), cell("gustav", 1, 90)]))
    keeper.write("gustav", 2, 40)
    keeper.tap("Close")
    for side, points in enumerate([100, 50, 70]):
        keeper.write("acorns", side, points)
    keeper.tap("More", "End the game here")
    expect(keeper.sheet).to_contain_text("They have 90 each. Who won the cut?")
    keeper.tap("Close")
    expect(keeper.page.locator("main")).not_to_contain_text("Winner")
    keeper.tap("Tie in Gustav: who won the cut?", "Sepp")
    expect(keeper.totals).to_have_text(["+1", "+2", f"{MINUS}3"])
    expect(keeper.page.locator("main h2")).to_have_text("Winner: Sepp")
    keeper.tap("Resume the game")
    expect(keeper.page.locator("header")).to_contain_text("Deal 7 of 30")
    expect(keeper.totals).to_have_text(["+1", "+2", f"{MINUS}3"])


def test_another_seating_gets_its_own_slate_and_keeps_the_rules_of_play(keeper):
    rows = [{"id": "roses", "factor": 5}, {"id": "obenabe", "factor": 9}]
    keeper.restore(evening(players=4, rows=rows, must_trump=True))
    keeper.page.locator(".slate-evening").wait_for()
    keeper.tap("Coiffeur")
    for seating, deals in (("Three alone", 30), ("Two teams", 4), ("Three alone", 30)):
        keeper.sheet.get_by_role("radio", name=seating).check()
        expect(keeper.sheet).to_contain_text(f"{seating} · {deals} deals")
    keeper.tap("Start")
    keeper.home()
    assert keeper.backup()[0]["rules"] == evening(must_trump=True)["rules"]


def test_back_closes_the_keypad(keeper):
    keeper.resume(evening()).cell("roses", 0).click()
    keeper.page.go_back()
    expect(keeper.page.locator(".slate-list")).to_be_visible()
    expect(keeper.page.locator("dialog")).to_have_count(0)


def test_a_bouncing_thumb_writes_nothing(keeper):
    keeper.resume(evening())
    keeper.cell("roses", 0).click()
    match = keeper.sheet.get_by_role("button", name="Match").bounding_box()
    keeper.tap("Close")
    keeper.page.mouse.dblclick(match["x"] + match["width"] / 2, match["y"] + match["height"] / 2)
    expect(keeper.sheet).to_be_visible()
    expect(keeper.page.locator("main .score")).to_have_count(0)


def test_a_link_brings_its_house_rules(keeper, server):
    keeper.page.locator(".slate-list").wait_for()
    fragment = keeper.page.evaluate(
        """async (setup) => {
          const {rulesLink} = await import("../rules/links.js");
          return new URL(rulesLink(setup, "/")).hash;
        }""",
        {"game": "coiffeur", "players": 4, "rules": {"preset": "teams-12", "rounding": "none"}},
    )
    keeper.page.goto(f"{server.url}/slate/{fragment}")
    keeper.page.get_by_role("button", name="Start").click()
    keeper.write("misere", 0, 57)  # the declarer took 57, and writes the others' 100
    expect(keeper.totals).to_have_text(["1200", "0"])


def test_a_slate_of_house_rules_is_set_up_scored_and_kept(keeper):
    page, name = keeper.page, "Oma's <i>Tannenbaum</i> & Co"
    keeper.tap("Coiffeur")
    page.locator(".slate-rules").click()
    keeper.tap("Add a row", "A row of your own")
    keeper.sheet.get_by_label("Name of the row").fill(name)
    keeper.sheet.get_by_role("switch", name="Only scored").check()
    keeper.tap("Done")
    for label, points in {"Points for": 157, "Bonus for": 50, "Penalty for": 200}.items():
        keeper.sheet.get_by_role("textbox", name=label).fill(str(points))
        page.keyboard.press("Tab")
    keeper.tap("Use these rules", "Start")
    keeper.write("omas-i-tannenbaum-i-c", 0, "Match")
    keeper.write("bells", 1, "No trick")
    page.reload()
    expect(keeper.totals).to_have_text(["185", f"{MINUS}200"])  # 15 x 9 + 50
    expect(page.locator("main .matches td")).to_have_text(["+50", f"{MINUS}200"])
    expect(page.get_by_role("rowheader", name=name)).to_be_visible()


def test_four_long_names_and_the_keys_fit_a_phone_either_way_up(keeper):
    keeper.resume(evening(players=4, names=LONG_NAMES, preset="four"))
    for width, height in ((360, 640), (640, 360)):
        keeper.page.set_viewport_size({"width": width, "height": height})
        for step in keeper.page.locator(".declaring-order li").all():
            expect(step).to_be_in_viewport(ratio=0.99)
        keeper.cell("roses", 0).click()
        for key in keeper.sheet.get_by_role("button").all():
            expect(key).to_be_in_viewport(ratio=0.99)
        keeper.tap("Close")


def test_two_opponents_cannot_share_a_name(keeper):
    keeper.resume(evening()).tap("More", "Names")
    keeper.sheet.get_by_label("Player 2").fill(NAMES[0].upper())
    keeper.tap("Save")
    expect(keeper.page.get_by_text("Two players are called VRENI")).to_be_visible()
