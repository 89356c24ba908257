"""Everything fits a small phone, either way up, and has no serious accessibility fault."""

from itertools import combinations

import pytest
from fixtures.web.browsers import DESKTOP, PHONE, scrolls_sideways, serious_axe_findings
from fixtures.web.game_screen import played

import beiz

ON_ITS_SIDE = {"width": PHONE["height"], "height": PHONE["width"]}
SIZES = {
    "phone": PHONE,
    "side": ON_ITS_SIDE,
    "tablet": {"width": 820, "height": 1110},
    "desktop": DESKTOP,
}
LONG_NAMES = [f"{seat} <b>Hürlimann-Zgraggen" for seat in range(10)]
THUMB = 44

# The side of the largest square from a card's top left corner in which a tap reaches that card.
TARGETS = """cards => cards.map((card) => {
  const {x, y} = card.getBoundingClientRect();
  const reaches = (dx, dy) => document.elementFromPoint(x + dx, y + dy) === card;
  let side = 8;
  while (reaches(side, 8) && reaches(8, side)) side++;
  return side;
})"""


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        "all => all.map((one) => one.getBoundingClientRect().toJSON()).filter((box) => box.width)"
    )


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


def assert_fits(page, apart):
    size = page.viewport_size
    assert not scrolls_sideways(page)
    for box in boxes(page, ".seat, .held, .played, .tool, .bar > *, .overlay, .board, .plan > *"):
        assert 0 <= box["left"] <= box["right"] <= size["width"]
        assert 0 <= box["top"] <= box["bottom"] <= size["height"]
    assert not [pair for pair in combinations(boxes(page, apart), 2) if overlap(*pair)]


def coiffeur(preset, cards):
    game = beiz.new_game("coiffeur", preset=preset, seed=1, first_dealer=0)
    game.play("declare gustav gustav-obenabe")
    return played(game, lambda game: len(game.view(0)["deal"]["trick"]["cards"]) == cards)


def ribs(players, tricks):
    game = beiz.new_game("ribs", players=players, seed=1, chips=True, lemons="ten")
    return played(game, lambda game: len(game.view(0)["deal"]["tricks"]) == tricks)


@pytest.mark.parametrize("size", SIZES)
def test_both_games_fit(screen, size):
    page = screen.page
    page.set_viewport_size(SIZES[size])
    for preset, cards in (("three", 2), ("teams-12", 3)):
        screen.open(coiffeur(preset, cards), names=LONG_NAMES)
        assert_fits(page, ".plate, .status, .hand, .heading, .tools, .plan")
        assert min(page.locator(".held").evaluate_all(TARGETS)) >= THUMB
    for players in range(4, 11):
        screen.open(ribs(players, 1), names=LONG_NAMES).show(still=True)
        assert_fits(page, ".seat, .sum, .pots, .bar, .hand, .top")
    screen.open(ribs(10, 0))
    assert min(page.locator(".held").evaluate_all(TARGETS)) >= THUMB


def test_nothing_lies_under_the_notch_of_a_phone_on_its_side(screen):
    page, insets = screen.page, {"left": 47, "right": 47, "bottom": 21}
    page.set_viewport_size({"width": 844, "height": 350})
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    for game in (coiffeur("three", 2), ribs(10, 0)):
        screen.open(game)
        for box in boxes(page, ".seat, .held, .tool"):
            assert 47 <= box["left"] < box["right"] <= 844 - 47
            assert box["bottom"] <= 350 - 21
        assert min(page.locator(".held").evaluate_all(TARGETS)) >= THUMB


def test_seats_and_cards_stay_put_in_a_language_that_runs_right_to_left(screen):
    page, places = screen.page, ".seat, .held, .played"
    page.route("**/locales/fa.json", lambda route: route.fulfill(json={}))
    for game in (coiffeur("teams-12", 3), ribs(7, 1)):
        usual = boxes(screen.open(game, language="en").page, places)
        screen.open(game, language="fa")
        assert page.evaluate("document.dir") == "rtl"
        assert [round(box["x"]) for box in boxes(page, places)] == pytest.approx(
            [box["x"] for box in usual], abs=8
        )


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing_serious(screen, size, theme):
    page = screen.page
    page.set_viewport_size(size)
    second_deal = played(beiz.new_game("coiffeur", seed=1), lambda game: game.deals_finished)
    screen.open(second_deal, seat=second_deal.to_act, theme=theme)
    page.locator("[data-row=joker1]").click()
    assert serious_axe_findings(page) == []
    page.get_by_role("button", name="Last deal").click()
    assert serious_axe_findings(page) == []

    screen.open(coiffeur("three", 2))
    page.get_by_role("button", name="Count").click()
    assert serious_axe_findings(page) == []
    screen.open(ribs(6, 2)).show(still=True)
    assert serious_axe_findings(page) == []
    screen.open(played(beiz.new_game("ribs", seed=1, target=1), lambda game: game.is_over))
    assert serious_axe_findings(page) == []
