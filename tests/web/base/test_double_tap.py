from fixtures.games.coiffeur_positions import set_up
from fixtures.games.ribs_positions import position
from fixtures.room.table_client import Table
from fixtures.web.room_page import sit, tap
from playwright.sync_api import expect

# As on an iPhone, where every click counts as the first. Made together, they are no time apart.
TWO_TOUCHES = """([first, second, apart]) => {
  const click = (clientX) => new MouseEvent("click", {bubbles: true, detail: 1, clientX});
  const clicks = [0, apart].map(click);
  [first, second].forEach((selector, number) => {
    const target = document.querySelector(selector);
    target.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true, pointerType: "touch"}));
    target.dispatchEvent(clicks[number]);
  });
}"""


def bounce(page):
    """The second half of a double tap, wherever the first was."""
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_a_double_tap_plays_one_card(screen):
    game = set_up(["RK RA BA SA", "B9 R7", "B6 R8"], "declare bells bells")
    page = screen.open(game).page
    page.locator('[data-action="play RA"]').click(position={"x": 10, "y": 20})
    expect(page.locator(".played")).to_have_count(1)
    screen.play("play R7", "play R8")
    page.locator(".game[data-phase=turn]").wait_for()
    page.locator('[data-action="play RK"]').hover(position={"x": 10, "y": 20})
    bounce(page)
    page.locator('[data-action="play SA"]').click(position={"x": 10, "y": 20})
    expect(page.locator(".held")).to_have_count(10)
    assert screen.sent == ["play RA", "play SA"]


def test_a_double_tap_still_picks_and_confirms_a_card(screen):
    page = screen.open(set_up(["RK", "R7", "R8"], "declare bells bells"), confirm=True).page
    page.locator('[data-action="play RK"]').dblclick(position={"x": 10, "y": 20})
    expect(page.locator(".played")).to_have_count(1)


def test_taps_that_the_browser_does_not_count_bounce_only_on_one_spot(screen):
    page = screen.open(position({}, "bid 2"), seat=3).page
    page.evaluate(TWO_TOUCHES, ["[data-ahead]", "[data-ahead]", 5])
    assert page.locator("[data-ahead]").get_attribute("aria-pressed") == "true"

    screen.open(position({}, "bid 2"), seat=3)
    page.mouse.click(200, 5)
    page.evaluate(TWO_TOUCHES, ["[data-ahead]", ".held", 80])
    assert page.locator(".held.picked").count() == 1


def test_a_double_tap_does_not_close_the_sheet_that_it_opened(server, page):
    sit(page, Table(server, people=range(4)), 0)
    tap(page, "Menu")
    bounce(page)
    assert page.get_by_role("dialog", name="Menu").is_visible()
