import gzip

import pytest
from fixtures.paths import WEB


@pytest.fixture
def sheet(page, serve_folder):
    """The sheet of all cards under a strict policy. A malformed path is a console error."""

    def strictly(route):
        policy = {"Content-Security-Policy": "default-src 'self'; img-src 'self' data:"}
        route.fulfill(path=WEB / "cards" / "sheet.html", headers=policy)

    page.route("**/sheet.html", strictly)
    page.goto(f"{serve_folder()}/cards/sheet.html")
    return page


@pytest.fixture
def studio(page, serve_folder):
    """A page with nothing drawn yet, and the drawing functions at hand."""
    blank = '<link rel="icon" href="/icons/icon.svg">'
    page.route("**/blank", lambda route: route.fulfill(body=blank, content_type="text/html"))
    page.goto(f"{serve_folder()}/blank")
    page.evaluate(
        """async () => {
          Object.assign(window, await import("/cards/card.js"), await import("/cards/chalk.js"));
          window.same = (one, other) => one.isEqualNode(other);
        }"""
    )
    return page


def pixels(page, selector, width, height, shown=1):
    """A digest of each picture as it is painted, cut to the share shown from its left edge."""
    return page.locator(selector).evaluate_all(
        """(pictures, [width, height, shown]) => Promise.all(pictures.map(async (picture) => {
          const image = new Image();
          const markup = new XMLSerializer().serializeToString(picture);
          image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
          await image.decode();
          const canvas = new OffscreenCanvas(width, height)
            .getContext("2d", { willReadFrequently: true });
          canvas.drawImage(image, 0, 0, width, height);
          const { data } = canvas.getImageData(0, 0, width * shown, height);
          return new Uint8Array(await crypto.subtle.digest("SHA-256", data)).join();
        }))""",
        [width, height, shown],
    )


def test_every_card_differs_in_the_strip_that_a_fan_shows(sheet):
    packs = {"swiss": 36, "french": 36, "swiss-four": 36, "french-four": 36, "ribs": 9}
    for pack, size in packs.items():
        strips = pixels(sheet, f".{pack} > svg", 64, 96, shown=0.3)
        assert len(strips) == len(set(strips)) == size, pack


def test_every_contract_has_its_own_icon(sheet):
    icons = pixels(sheet, ".icons:nth-child(1 of .icons) > svg", 24, 24)
    assert len(icons) == len(set(icons)) == 25


def test_a_card_is_two_by_three_and_can_stand_on_a_page_twice(sheet):
    box = sheet.locator(".swiss > svg").first.bounding_box()
    assert (box["width"], box["height"]) == (140, 210)
    assert sheet.locator("svg [id], svg [style], svg:not([aria-hidden])").count() == 0


def test_jokers_share_an_icon_and_so_do_rows_of_a_tables_own_naming(studio):
    assert studio.evaluate("same(contractIcon('joker3'), contractIcon('joker1'))")
    assert studio.evaluate("same(contractIcon('constructor'), contractIcon('other'))")


def test_a_mapping_changes_which_french_card_is_shown(studio):
    suits = studio.evaluate("[...'ARSB'].map((suit) => frenchSuit(suit, { mapping: 'gone' }))")
    assert suits == ["clubs", "spades", "diamonds", "hearts"]
    for mapping in studio.evaluate("MAPPINGS").values():
        assert sorted(mapping.values()) == sorted(suits)
    assert studio.evaluate(
        """same(cardFace("RO", { pack: "french", mapping: "roses-hearts" }),
                cardFace("BO", { pack: "french" }))"""
    )


def test_only_sevens_turn_into_lemons_and_only_when_the_rule_is_on(studio):
    changed = """(lemons) => "7 8 9 10 J Q K A".split(" ")
        .filter((rank) => !same(rankFace(rank, { lemons }), rankFace(rank)))"""
    assert studio.evaluate(changed, "ten") == ["7"]
    assert studio.evaluate(changed, "off") == []


def test_chalk_has_a_stroke_for_each_mark_until_there_are_too_many(studio):
    strokes = "(counts) => counts.map((n) => marks(n).querySelectorAll('path').length)"
    assert studio.evaluate(strokes, [0, 1, 5, 13, 30, -1, -9]) == [0, 1, 5, 13, 30, 1, 9]
    assert not studio.evaluate("same(marks(3), marks(-3))")
    assert studio.evaluate("marks(-1000).textContent") == "\N{MULTIPLICATION SIGN}1000"


def test_the_drawings_weigh_under_25_kb():
    files = (WEB / "cards").rglob("*.*")
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 25_000
