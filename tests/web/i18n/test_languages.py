"""The pages with the real catalogues."""

import re

from fixtures.room.table_client import Table
from fixtures.web.game_screen import tap_card
from fixtures.web.room_page import sit, tap
from fixtures.web.slate_page import evening, keeper_at
from playwright.sync_api import expect


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2


def test_each_player_has_their_own_language_and_play_runs_the_same_way(server, new_page):
    table = Table(server, "coiffeur", people=[0, 1, 2])
    seat = table.turn()["seat"]
    swiss = sit(new_page(locale="gsw-CH"), table, seat)
    persian = sit(new_page(locale="fa-IR"), table, (seat + 1) % 3)
    tap(swiss, "Schieben")
    expect(swiss.locator("html[lang=de][dir=ltr] .call")).to_have_text("Geschoben")
    expect(persian.locator("html[lang=fa][dir=rtl] .call")).to_have_text("پاس")
    expect(persian).to_have_title(re.compile("نوبت شما.*کوافور"))
    for page, me in ((swiss, seat), (persian, seat + 1)):
        after, before = (f".game [data-seat='{(me + step) % 3}']" for step in (1, 2))
        assert middle(page, after) > middle(page, before)  # anticlockwise


def test_a_refusal_at_the_table_is_in_the_players_language(server, new_page):
    practice = {"seed": 3, "first_dealer": 1}
    table = Table(server, "coiffeur", people=[0], bots={1: "book", 2: "book"}, practice=practice)
    while len((state := table.turn())["view"]["hand"]) <= len(state["legal_actions"]) or (
        not state["view"]["deal"]["contract"]
    ):
        table.move(state)
    page = sit(new_page(locale="it-CH", tolerate=["422"]), table, 0)
    tap_card(page.locator(".game[data-phase=turn] .held:not(.legal)").first)
    expect(page.locator("html")).to_have_attribute("data-toasts", re.compile("[Dd]evi rispondere"))


def test_every_kind_of_number_field_takes_persian_and_full_width_digits(server, new_page):
    keeper = keeper_at(new_page, server.url).resume(evening())
    page = keeper.page
    for side, typed in enumerate(["۸۸", "１０４"]):
        keeper.cell("bells", side).click()
        page.keyboard.insert_text(typed)
        keeper.sheet.get_by_role("button", name="Declarer's points").click()
    expect(keeper.cell("bells", 0)).to_contain_text("88")
    expect(keeper.cell("bells", 1)).to_contain_text("104")

    keeper = keeper_at(new_page, server.url).resume(evening("ribs", 4, target=1))
    keeper.tap("Score")
    for box, typed in enumerate(["۱۲", "９"]):
        keeper.sheet.locator(".digit-box").nth(box).fill(typed)
    keeper.tap("Write")
    expect(keeper.page.locator("main tbody td")).to_have_text(["12", "9", "0", "0"])

    keeper.home()
    keeper.tap("Ribs")
    keeper.sheet.locator("[data-key=rules]").click()
    target = keeper.sheet.get_by_label("Games to win")
    for typed, read in (("۱۲", "12"), ("７", "7")):
        target.fill(typed)
        target.blur()
        expect(target).to_have_value(read)


def test_a_table_code_is_taken_in_persian_digits(server, page):
    table = next(each for each in iter(lambda: Table(server), None) if not each.code.isalpha())
    page.goto(server.url)
    page.get_by_role("textbox").fill(
        table.code.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    )
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/t/{table.id}")


def test_a_sheet_is_exported_in_the_keepers_language(server, new_page):
    keeper = keeper_at(new_page, server.url).resume(evening())
    keeper.home()
    keeper.tap("Preferences")
    keeper.sheet.get_by_label("Language").select_option("de")
    keeper.page.locator("html[lang=de]").wait_for()
    keeper.page.keyboard.press("Escape")
    keeper.page.locator(".slate-evening").click()
    keeper.tap("Mehr", "Spielstand exportieren")
    assert "Spielart;Faktor;Vreni" in keeper.download("Als CSV exportieren").decode()


def test_a_persian_phrase_within_a_phrase_runs_from_right_to_left(server, new_page):
    page = new_page(locale="fa-IR")
    page.goto(server.url)
    page.locator("html[lang=fa] .offer").first.wait_for()
    row, factor, minus, digit = page.evaluate("""async () => {
      const { t } = await import(new URL("../i18n/translate.js", document.scripts[0].src));
      const name = t("{row} ×{factor}", { row: "ر", factor: 7 });
      const what = t("Chips {change}", { change: "−3" });
      const text = new Text(t("{name}: {what}", { name, what }));
      document.body.replaceChildren(text);
      return [..."ر7−3"].map((letter) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(letter));
        range.setEnd(text, text.data.indexOf(letter) + 1);
        return range.getBoundingClientRect().x;
      });
    }""")
    assert row > factor > digit > minus
