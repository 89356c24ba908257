"""States that come in bursts, jump or go back, and moves that are made unasked."""

from fixtures.games.coiffeur_positions import set_up
from fixtures.games.ribs_positions import position
from fixtures.room.table_client import Table
from fixtures.web.game_screen import Screen, book_moves, make_move, play_to_the_end, tap_card
from playwright.sync_api import expect

import beiz

HANDS = ["RK R6 BA SA", "B9 R7", "B6 R8"]


def phase(screen):
    return screen.page.locator(".game").get_attribute("data-phase")


def test_a_tap_while_the_trick_rests_is_played(screen):
    screen.freeze()
    page = screen.open(set_up(HANDS, "declare bells bells, RK")).page
    screen.play("play R7", "play R8")
    page.clock.run_for(800)
    assert phase(screen) == "behind"
    tap_card(page.locator('[data-action="play SA"]'))
    expect(page.locator(".held")).to_have_count(10)
    assert screen.labels(".played") == ["Vreni: Ace of Shields"]


def test_a_state_that_arrives_under_the_finger_does_not_lose_the_tap(screen):
    page = screen.open(set_up(HANDS, "pass, declare bells bells, R7")).page
    page.locator('[data-action="play RK"]').hover(position={"x": 10, "y": 20})
    page.mouse.down()
    screen.play("play R8")
    page.mouse.up()
    expect(page.locator(".held")).to_have_count(11)
    assert screen.sent == ["play RK"]


def test_lag_does_not_pile_up(screen):
    screen.freeze()
    game = beiz.new_game("coiffeur", seed=1)
    screen.open(game, seat=None).play(*book_moves(game, lambda game: game.deals_finished == 2))
    screen.page.clock.run_for(7000)
    assert phase(screen) == "waiting"
    assert screen.texts(".heading b") == ["Deal 3 of 30"]
    assert screen.page.locator(".held").count() == 0


def test_a_forced_move_is_made_at_once_but_not_after_it_was_taken_back(screen):
    page = screen.open(position({}), autoForced=True).page
    expect(page.locator(".middle .bid")).to_have_text("2")
    screen.show(position({}))
    assert phase(screen) == "turn"
    assert screen.sent == ["bid 2"]
    assert page.locator(".middle .bid").count() == 0


def test_a_forced_move_waits_unless_it_is_wanted_and_while_a_take_back_is_asked_for(screen):
    screen.open(position({}))
    assert phase(screen) == "turn"

    screen.open(position({}, "bid 2, pass, pass, pass"), autoForced=True)
    screen.vote = {"kind": "take-back"}
    screen.game = position({})
    screen.show()
    assert phase(screen) == "turn"
    screen.vote = None
    screen.show()
    expect(screen.page.locator(".middle .bid")).to_have_text("2")


def test_no_move_is_made_unasked_for_one_who_has_stepped_out(screen):
    screen.open(position({}, "bid 2, pass, pass, pass"), autoForced=True)
    screen.stand_in = True
    screen.game = position({})
    screen.show()
    assert (phase(screen), screen.sent) == ("turn", [])


def test_picked_cards_outlast_a_call_but_not_a_pair_laid_from_elsewhere(screen):
    page = screen.open(position({1: "K K 9 9 A J 10 8"}, "bid 2"), seat=1).page
    for rank in "K9":
        tap_card(page.locator(f'.held[data-rank="{rank}"]').first)
    make_move(page, "pass")
    assert page.locator(".held.picked").count() == 2
    screen.play(*book_moves(screen.game, lambda game: game.to_act == 1), "play K 9")
    expect(page.locator(".held")).to_have_count(6)
    assert page.locator(".held.picked").count() == 0


def test_the_next_trick_has_no_buttons_while_the_pairs_of_this_one_are_still_being_laid(screen):
    screen.freeze()
    screen.open(position({}, "bid 2, pass, pass, pass"), seat=1)
    screen.play(*book_moves(screen.game, lambda game: game.view(1)["deal"]["tricks"]), "bid 2")
    assert screen.page.locator(".fate").count() == 0
    assert screen.texts(".bar button") == []


def test_cards_move_unless_motion_is_reduced(new_page, serve_folder):
    screen = Screen(new_page(reduced_motion="no-preference"), serve_folder())
    screen.freeze()
    screen.page.evaluate("""() => {
      const {animate} = Element.prototype;
      Element.prototype.animate = function (...how) {
        moved.push(this.ariaLabel);
        return animate.apply(this, how);
      };
    }""")
    for motion, flights in (("no-preference", ["Sepp: 7 of Roses"]), ("reduce", [])):
        screen.page.emulate_media(reduced_motion=motion)
        screen.page.evaluate("window.moved = []")
        screen.open(set_up(HANDS, "declare bells bells, RK")).play("play R7")
        screen.page.clock.run_for(500)
        assert screen.page.evaluate("moved") == flights


def test_a_review_can_stand_still_with_open_hands_and_marked_moves(screen):
    game = set_up(HANDS, "declare bells bells, RK R7 R8")
    hands = [game.view(seat)["hand"] for seat in range(3)]
    screen.open(game).show(still=True, openHands=hands, marked=["play BA"])
    assert screen.page.locator(".played").count() == 3
    assert screen.page.locator(".seat .spread .playing-card").count() == 22
    assert screen.labels(".marked") == ["Ace of Bells, suggested"]
    assert make_move(screen.page, "play BA")


def test_a_match_is_played_to_its_end_at_a_real_table_with_cards_moving(server, new_page):
    bots = dict.fromkeys(range(1, 5), "book")
    table = Table(server, "ribs", people=[0], players=5, bots=bots, rules={"target": 1})
    page = new_page(reduced_motion="no-preference")
    page.goto(f"{server.url}/t/{table.id}#token={table.tokens[0]}")
    assert len(play_to_the_end(page)) >= 8
    expect(page.locator(".placing.won")).to_have_count(len(table.state()["result"]["winners"]))
