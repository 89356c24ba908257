import pytest
from playwright.sync_api import expect

import beiz
from beiz.games.errors import IllegalAction

PERSIAN = {"Play bots": "بازی با ربات", "{n} deal": ["{n} دست"]}
FRENCH = {"Play bots": "Jouer", "{n} deal": ["{n} donne", "{n} donnes"]}


def call(page, module, expression, given=None):
    """`expression` sees the module as `m`."""
    return page.evaluate(
        f"""async (given) => {{
          const m = await import(new URL("../{module}", document.scripts[0].src));
          return {expression};
        }}""",
        given,
    )


def front_page(page, server):
    page.route("**/locales/fa.json", lambda route: route.fulfill(json=PERSIAN))
    page.route("**/locales/fr.json", lambda route: route.fulfill(json=FRENCH))
    page.goto(server.url)
    page.locator(".offer").first.wait_for()
    return page


def test_the_language_is_the_browsers_until_the_player_chooses(server, new_page):
    page = front_page(new_page(locale="fa-IR"), server)
    expect(page.locator("html[lang=fa][dir=rtl]")).to_contain_text(PERSIAN["Play bots"])
    page.get_by_label("Language").select_option("fr")
    expect(page.locator("html[lang=fr][dir=ltr]")).to_contain_text("Jouer")
    page.reload()
    expect(page.locator("html[lang=fr]")).to_contain_text("Jouer")
    forms = call(page, "i18n/translate.js", "[0, 1, 2].map((n) => m.tn('{n} deal', '', n))")
    assert forms == ["0 donne", "1 donne", "2 donnes"]


def test_a_catalogue_out_of_reach_leaves_english(server, new_page):
    page = new_page(locale="it-CH", tolerate=["net::ERR_"])
    page.route("**/locales/it.json", lambda route: route.abort())
    expect(front_page(page, server).locator("html[lang=en]")).to_contain_text("Play bots")


def test_numbers_are_read_in_any_of_the_players_digits(server, page):
    numbers = {"157": 157, " ۱۵۷ ": 157, "١٥٧": 157, "１５７": 157, "\u200f۰": 0, "−3": -3}
    numbers |= dict.fromkeys(["", "1.5", "1e3", "0x10", "1 2", "twelve"])
    read = call(front_page(page, server), "i18n/numbers.js", "given.map(m.readNumber)", [*numbers])
    assert read == list(numbers.values())


def test_a_refusal_names_cards_in_the_players_pack(server, page):
    game = beiz.new_game("coiffeur", seed=1)
    game.play("declare bells bells")
    card = next(card for card in ("BU", "RU", "SU") if card not in game.view(game.to_act)["hand"])
    with pytest.raises(IllegalAction) as refused:
        game.play(f"play {card}")
    swiss, french = {
        "B": ("Bells", "Hearts"),
        "R": ("Roses", "Spades"),
        "S": ("Shields", "Diamonds"),
    }[card[0]]

    def said():
        return call(page, "i18n/names.js", "m.messageText(given)", refused.value.to_json())

    front_page(page, server)
    assert said() == f"You do not hold Under of {swiss}."
    call(page, "base/preferences.js", "m.prefer({ pack: 'french' })")
    assert said() == f"You do not hold Jack of {french}."
