"""Everything fits a small phone, either way up, and has no serious accessibility fault."""

import pytest
from fixtures.room.table_client import http
from fixtures.web.browsers import DESKTOP, PHONE, scrolls_sideways, serious_axe_findings
from fixtures.web.game_screen import played
from fixtures.web.layout import boxes, cut_texts, overlaps, tiny_texts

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


def assert_fits(page, apart):
    size = page.viewport_size
    assert not scrolls_sideways(page)
    for box in boxes(page, ".seat, .held, .played, .tool, .bar > *, .overlay, .board, .plan > *"):
        assert 0 <= box["left"] <= box["right"] <= size["width"]
        assert 0 <= box["top"] <= box["bottom"] <= size["height"]
    assert overlaps(page, apart) == []
    assert tiny_texts(page) == []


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


@pytest.mark.parametrize(
    ("size", "language"), [("phone", "en"), ("desktop", "de"), ("phone", "fr")]
)
def test_a_full_slate_has_rows_for_a_thumb_and_whole_names(server, screen, size, language):
    page, texts = screen.page, http.get(f"{server.url}/static/locales/{language}.json")
    page.route("**/locales/*.json", lambda route: route.fulfill(json=texts.json()))
    page.set_viewport_size(SIZES[size])
    for preset in ("three", "four", "teams-12"):
        game = beiz.new_game("coiffeur", preset=preset, seed=1)
        played(game, lambda game: game.deals_finished == 9)
        screen.open(game, seat=game.to_act, language=language)
        assert min(box["height"] for box in boxes(page, ".chalk-slate tbody tr")) >= 30
        assert (cut_texts(page, ".row-name"), tiny_texts(page)) == ([], [])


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
