"""Ribs on the slate page, in a browser."""

import pytest
from fixtures.web.browsers import serious_axe_findings
from fixtures.web.slate_page import NAMES, evening, keeper_at
from playwright.sync_api import expect

MINUS = "\N{MINUS SIGN}"


@pytest.fixture
def keeper(new_page, server):
    return keeper_at(new_page, server.url)


def type_figures(keeper, *figures):
    keeper.page.keyboard.type("\n".join(map(str, figures)))


def test_deal_scores_with_lemons_become_games(keeper):
    keeper.resume(evening("ribs", 4, lemons="ten", target=1)).tap("Score")
    type_figures(keeper, 12, 1, 2, 3, 9, 1)
    expect(keeper.sheet).to_contain_text("These are 5 lemons, but the pack has only 4.")
    keeper.tap("Rub out")
    expect(keeper.sheet).to_contain_text("The game goes to Sepp.")
    assert serious_axe_findings(keeper.page) == []
    keeper.tap("Write")
    expect(keeper.page.locator("main tbody td")).to_have_text(["9", "12", "9", "0"])
    expect(keeper.page.locator("main h2")).to_have_text("Winner: Sepp")
    keeper.tap("Correct deal 1", "1", "5", "Write")
    expect(keeper.page.locator("main h2")).to_have_text("Winners: Vreni and Sepp")


def test_tapped_tricks_and_a_typed_pot_are_settled_in_chips(keeper):
    keeper.resume(evening("ribs", 4, chips=True, chip_deals=2)).tap("Trick 1", "Sepp", "Ruedi")
    keeper.sheet.locator("[data-key='fold 3']").click()
    expect(keeper.sheet).to_contain_text("Ruedi has the bid at 4. Small pot: 3.")
    keeper.tap("Made", "Trick 2")
    expect(keeper.sheet.locator("[data-key='fold 3']")).to_be_disabled()
    keeper.tap("Heidi", "Cracked")
    expect(keeper.page.locator(".slate-prompt")).to_contain_text("Big pot: 41. Heidi opens")
    keeper.tap("Score")
    type_figures(keeper, 12, 7, 0, 9)
    expect(keeper.sheet).to_contain_text("Tricks noted: 2 of 4.")
    expect(keeper.sheet.get_by_role("button", name="Write")).to_be_disabled()
    for number in (3, 4):
        keeper.tap(f"Trick {number}", "Made")
    expect(keeper.sheet.get_by_label("Big pot")).to_have_count(0)
    expect(keeper.sheet).to_contain_text("Vreni 20.5, Sepp 10.3 and Heidi 10.3")
    keeper.tap("Write", "Score")
    type_figures(keeper, 9, 9, 5, 5, 80)
    expect(keeper.sheet).to_contain_text("Vreni 30, Sepp 30, Ruedi 10 and Heidi 10")
    keeper.tap("Write")
    expect(keeper.totals).to_have_text(["+21", "+9", f"{MINUS}18", f"{MINUS}12"])
    expect(keeper.page.locator("main .slate-result")).to_contain_text("Ruedi gives Vreni 18 chips.")


def trick(number, bids, outcome):
    return {
        "kind": "trick",
        "deal": 0,
        "trick": number,
        "bids": bids,
        "folds": [],
        "outcome": outcome,
    }


def test_the_pot_of_a_deal_with_two_tricks_noted_is_typed(keeper):
    noted = [trick(0, [0, 1, 2], "made"), trick(1, [2, 3], "failed")]
    keeper.resume(evening("ribs", 4, noted, chips=True)).tap("Score")
    type_figures(keeper, 12, 7, 0, 9, 40)
    expect(keeper.sheet).to_contain_text("type the big pot: 41 or more.")
    keeper.tap("Rub out", "9", "Write")
    # The noted tricks cost 10, 11, 9 and 11 chips, and the other 8 cost 2 each.
    chips = ["+12.5", f"{MINUS}0.8", f"{MINUS}11", f"{MINUS}0.8"]
    expect(keeper.page.locator("main tbody small")).to_have_text(chips)


def test_correcting_a_bidder_keeps_the_next_tricks_bids(keeper):
    noted = [trick(0, [0, 1], "made"), trick(1, [1, 3, 0], "failed")]
    keeper.resume(evening("ribs", 4, noted, chips=True))
    keeper.tap("Sepp 3: Made", "Take back the bid", "Ruedi", "Made")
    prompt = keeper.page.locator(".slate-prompt")
    expect(prompt).to_contain_text("Sepp is noted as its opener, but Ruedi had the bid before.")
    keeper.tap("Vreni 4: Failed")
    expect(keeper.sheet.get_by_role("listitem")).to_have_text(["Sepp 2", "Heidi 3", "Vreni 4"])
    keeper.tap("Ruedi opened")
    expect(keeper.sheet.get_by_role("listitem")).to_have_text(["Ruedi 2", "Heidi 3", "Vreni 4"])
    keeper.tap("Failed")
    expect(prompt).to_have_text("Big pot: 42. Vreni opens the bidding.Ruedi 3: MadeVreni 4: Failed")


def test_the_judge_says_who_takes_what_and_why(keeper):
    keeper.resume(evening("ribs", 5)).tap("Judge")
    bid = keeper.sheet.get_by_role("combobox", name="Bid", exact=True)
    bid.select_option("6")
    keeper.tap("Q", "9", "K", "7", "K", "9", "J", "10", "Fold")
    lines = keeper.sheet.locator(".judge-lines button")
    expect(lines).to_contain_text(
        ["Takes 9 points", "Safe: the King", "the 9 matches", "no card is above", "Folded"]
    )
    bid.select_option("7")
    expect(keeper.sheet).to_contain_text("Failed: the beaten cards count 6, but the bid was 7.")
    lines.last.click()
    keeper.tap("9", "Q")
    expect(keeper.sheet).to_contain_text("Cracked. Urs takes")
    assert serious_axe_findings(keeper.page) == []


def test_ten_players_and_the_keys_fit_a_phone_either_way_up(keeper):
    keeper.start("Ribs", "10", NAMES)
    for width, height in ((360, 640), (640, 360)):
        keeper.page.set_viewport_size({"width": width, "height": height})
        expect(keeper.totals.last).to_be_in_viewport(ratio=0.9)
        keeper.tap("Score")
        for key in [*keeper.sheet.get_by_role("button").all(), keeper.sheet.locator("input").first]:
            expect(key).to_be_in_viewport(ratio=0.99)
        keeper.tap("Close")
