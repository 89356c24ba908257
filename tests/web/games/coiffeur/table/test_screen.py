import re

from fixtures.games.coiffeur_positions import set_up
from fixtures.web.game_screen import make_move, played, tap_card
from playwright.sync_api import expect

import beiz

HANDS = ["RK R6 BA SA", "B9 R7", "B6 R8"]


def card(screen, name):
    return screen.page.locator(f'[data-action="play {name}"]')


def test_legal_cards_stand_out_and_an_illegal_one_says_why(screen):
    game = set_up(["BA R7", "RK", "B9"], "pass, declare bells bells, RK B9")
    page = screen.open(game).page
    standing_out = page.locator(".held.legal").evaluate_all("a => a.map((b) => b.dataset.action)")
    assert standing_out == game.legal_actions()

    tap_card(card(screen, "BA"))
    assert page.wait_for_function("notices[0]").json_value() == (
        "You may not undertrump 9 of Bells unless you hold nothing but trumps."
    )
    assert make_move(page, "play R7")


def test_seats_run_anticlockwise(screen):
    page = screen.open(beiz.new_game("coiffeur", players=4, seed=1, first_dealer=1), seat=1).page
    own, right, top, left = (
        page.locator(f'[data-seat="{seat}"]').bounding_box() for seat in (1, 2, 3, 0)
    )
    assert left["x"] < top["x"] < right["x"]
    assert top["y"] < right["y"] < own["y"]


def test_declaring_happens_on_the_slate_beside_the_cards_and_the_scores_to_beat(screen):
    page = screen.open(set_up(HANDS, cells={"slalom": [None, 104, 28], "bells": [80, 7, 9]})).page
    assert page.locator('[data-row="bells"]').count() == 0
    page.get_by_role("rowheader", name="Slalom").click()  # a thumb need not hit the cell
    assert screen.texts(".to-beat") == [
        "105 or more leads this row. 29 or more escapes the potatoes."
    ]
    expect(page.locator(".held").last).to_be_in_viewport(ratio=1)

    make_move(page, "declare slalom slalom-undenufe")
    assert screen.texts(".heading b") == ["Slalom from the bottom"]
    assert screen.texts(".plan b") == ["Sixes are high"]
    assert screen.texts(".declaration b") == ["Slalom from the bottom"]
    assert screen.texts(".goal") == ["105 or more leads this row."]


def test_the_felt_shows_a_rows_name_a_misere_variant_and_the_bonus(screen):
    rows = [{"id": "low", "factor": 2, "name": "<b>Oma</b>", "contracts": ["misere-undenufe"]}]
    top = "AA AK AO RA RK RO SA SK SO"
    game = set_up([top, "", "", ""], rows=rows, match_bonus=50)
    page = screen.open(game).page
    page.get_by_role("rowheader", name="<b>Oma</b>").click()
    make_move(page, "declare low misere-undenufe")
    assert screen.texts(".heading b") == ["Misère from the bottom"]
    assert screen.texts(".heading small")[0].startswith("<b>Oma</b> ×2")
    screen.finish_the_deal(game)
    expect(page.get_by_text("<b>Oma</b> ×2 · 50 on the slate · bonus 50")).to_be_visible()
    assert screen.texts(".totals td") == ["100", "0"]


def test_those_who_wait_for_a_contract_see_the_slate(screen):
    page = screen.open(set_up(HANDS), seat=2).page
    expect(page.get_by_role("table", name="Slate")).to_be_visible()
    assert page.locator("[data-row], [data-action=pass]").count() == 0
    screen.play("declare bells bells")
    expect(page.locator(".declaration")).to_be_visible()


def test_a_long_slate_scrolls_to_the_rows_that_are_still_open(screen):
    rows = [{"id": f"row{number}", "contracts": ["bells"]} for number in range(16)]
    cells = {row["id"]: [60, 70, 80] for row in rows[:-1]}
    page = screen.open(set_up(HANDS, rows=rows, cells=cells)).page
    expect(page.locator("[data-row]")).to_be_in_viewport(ratio=1)


def test_partners_share_one_pile_which_lies_with_the_declarer(screen):
    hands = ["RA R6", "R7 R9", "R10 RK", "R8 RU"]
    screen.open(set_up(hands, "declare obenabe obenabe, RA R7 R10 R8 R6 R9 RK RU", preset="teams"))
    assert screen.labels(".seat:has(.pile)") == ["Vreni"]
    assert screen.labels(".pile, .seat .points") == ["2 tricks", "35 points"]


def test_the_direction_shown_is_that_of_the_trick_on_the_felt(screen):
    screen.freeze()
    screen.open(set_up(HANDS, "declare slalom slalom-undenufe, RK R7")).play("play R8")
    screen.page.clock.run_for(1000)
    assert screen.texts(".status") == ["Trick to Sepp: the lowest card of the suit led."]
    assert screen.texts(".plan b") == ["Sixes are high"]
    screen.page.clock.run_for(1000)
    assert screen.texts(".plan b") == ["Aces are high"]


def test_a_trick_rests_goes_by_itself_and_can_be_called_back(screen):
    screen.freeze()
    page = screen.open(set_up(HANDS, "declare bells bells, RK")).page
    screen.play("play B9", "play R8")
    page.clock.run_for(1500)
    assert page.locator(".played").count() == 3
    assert screen.labels(".played.best") == ["Sepp: 9 of Bells"]
    assert screen.texts(".status") == ["Trick to Sepp: the highest trump."]

    page.clock.run_for(1000)
    assert page.locator(".played").count() == 0
    page.get_by_role("button", name="Last trick").click()
    assert screen.labels(".overlay .spread") == ["King of Roses", "9 of Bells", "8 of Roses"]


def test_all_hands_are_shown_after_the_deal_and_go_by_themselves(screen):
    screen.freeze()
    game = beiz.new_game("coiffeur", seed=4)
    screen.finish_the_deal(game)
    screen.page.clock.run_for(1000)
    assert screen.texts(".chalk-slate .score") == []  # the slate does not run ahead of the cards

    screen.page.clock.run_for(2000)
    assert screen.page.locator(".overlay .playing-card").count() == 36
    assert screen.texts(".chalk-slate .score") == [str(game.view(0)["previous"]["written"])]
    screen.page.clock.run_for(10_000)
    assert screen.page.locator(".overlay").count() == 0


def test_the_hands_stay_for_one_who_studies_them_and_go_at_a_tap_beside_them(screen):
    screen.freeze()
    page = screen.finish_the_deal(beiz.new_game("coiffeur", seed=4)).page
    page.clock.run_for(3000)
    page.locator(".overlay h2").click()
    page.clock.run_for(20_000)
    assert page.locator(".overlay").count() == 1
    page.locator(".felt").dispatch_event("click")
    assert page.locator(".overlay").count() == 0


def test_the_slate_has_sticks_and_potatoes_and_the_end_a_settlement(screen):
    cells = {"trump": [None, 60, 70], "no-trump": [150, 50, 20], "joker1": [257, 30, 40]}
    game = played(set_up(HANDS, preset="three-short", cells=cells), lambda game: game.is_over)
    result = game.result()
    page = screen.open(game, seat=result["winners"][0]).page
    assert screen.texts(".overlay h2") == ["You win!"]
    settlement = [int(text.replace("−", "-")) for text in screen.texts(".placing .figure")]
    assert settlement == sorted(result["totals"], reverse=True)

    page.get_by_role("button", name="Slate").click()
    for side, total in enumerate(result["totals"]):
        chalked = screen.labels(f".chalk-slate td:nth-child({side + 2}) [role=img]")
        counts = [int(text.split()[0]) * (1 if "stick" in text else -1) for text in chalked]
        assert sum(counts) == total


def test_confirming_takes_a_second_tap_on_the_same_card(screen):
    screen.open(set_up(HANDS, "declare bells bells"), confirm=True)
    for name in ("RK", "SA"):
        tap_card(card(screen, name))
    assert screen.texts(".status") == ["Tap the card again to play it."]
    assert screen.sent == []
    tap_card(card(screen, "SA"))
    expect(screen.page.locator(".played")).to_have_count(1)
    assert screen.sent == ["play SA"]


def test_counting_aids_can_be_switched_off(screen):
    game = set_up(HANDS, "declare bells bells, RK B9 R8")
    page = screen.open(game).page
    assert screen.labels(".seat .points") == ["18 points"]
    page.get_by_role("button", name="Count").click()
    assert page.locator(".still-out svg.card-art").count() == 22

    screen.aids = False
    screen.show()
    assert page.locator(".seat .points, .still-out, [data-panel=count]").count() == 0


def test_a_deal_is_played_by_keyboard_and_told_to_a_screen_reader(screen):
    page = screen.open(set_up(HANDS)).page
    page.get_by_role("button", name="Declare in the row Roses").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Declare Shields")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".held").first).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(card(screen, "BA")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".played")).to_have_count(1)

    screen.play("play B9", "play B6")
    expect(page.locator("[data-phase=turn] .held.legal:focus")).to_be_visible()
    told = [text.strip() for text in page.evaluate("announced") if not re.match("Your", text)]
    assert told == [
        "Vreni: Shields. Shields ×1.",
        "Vreni: Ace of Bells",
        "Sepp: 9 of Bells",
        "Ruedi: 6 of Bells. Trick to Vreni: the highest card of the suit led.",
    ]
