import re

import pytest
from fixtures.web.browsers import DESKTOP, scrolls_sideways, serious_axe_findings
from fixtures.web.game_screen import tap_move
from fixtures.web.guided_game import Learner
from fixtures.web.lesson_claims import CLAIMS
from fixtures.web.room_page import hearing_toasts, lan_url, tap, toast
from playwright.sync_api import expect

from beiz.games import GAMES

# Counts the cards that are off the screen or under the note, and a note that is cut short.
COVERED = """() => {
  const note = document.querySelector('.lesson-note');
  const box = note.getBoundingClientRect();
  const hidden = ({left, right, top, bottom}) => top < 0 || bottom > innerHeight
    || (right > box.left && left < box.right && bottom > box.top && top < box.bottom);
  const cards = [...document.querySelectorAll('.held, .played, .pair, .marked')];
  return cards.filter((card) => hidden(card.getBoundingClientRect())).length
    + Number(box.bottom > innerHeight || note.scrollHeight > note.clientHeight);
}"""
NELL_PUZZLE, SIX_PUZZLE = 9, 19
FOLD, LAST_PAIR = 11, 14


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_says_only_what_is_true_and_leads_to_a_real_game(server, page, name):
    learner = Learner(page, lan_url(server), name)
    claims = CLAIMS[name]
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuemax", str(len(claims)))
    for step, (words, holds) in enumerate(claims):
        game = learner.game()
        assert learner.step == step
        assert words in learner.words
        assert holds(game), learner.words
        assert not learner.is_asked or game.to_act == 0
        assert page.evaluate(COVERED) == 0, learner.words
        if re.search("sits opposite|as the other three did", learner.words):
            expect(page.locator(".ring .seat:visible")).to_have_count(3)
        if step % 8 == 2:
            assert serious_axe_findings(page) == []
        if step < len(claims) - 1:
            learner.go_on()

    assert learner.at == len(learner.moves)
    tap(page, "Play a real game")
    page.wait_for_url(re.compile("/t/"))
    expect(page.locator(f".game-{name} .held").first).to_be_visible()
    assert Learner(page, lan_url(server), name).step == 0


def test_a_wrong_card_is_explained_and_the_right_one_pointed_out(server, page):
    learner = Learner(page, server.url, "coiffeur", NELL_PUZZLE)
    marked = page.locator(".held.marked")
    expect(marked).to_have_count(0)
    tap_move(page, "play B7")
    expect(learner.note).to_contain_text("You may not undertrump")
    tap_move(page, "play A8")
    expect(learner.note).to_contain_text("That is allowed, but leaves the trick to Dorli")
    expect(marked).to_have_attribute("data-action", "play B9")
    assert (learner.step, learner.game().to_act) == (NELL_PUZZLE, 0)
    assert serious_axe_findings(page) == []

    learner = Learner(page, server.url, "coiffeur", SIX_PUZZLE)
    tap_move(page, "play A9")
    expect(learner.note).to_contain_text("You must follow suit")
    learner.go_on()
    assert learner.words.startswith("Right!")


def test_a_wrong_pair_goes_back_to_the_hand(server, page):
    learner = Learner(page, server.url, "ribs", FOLD)
    tap_move(page, "play Q J")
    expect(learner.note).to_contain_text(re.compile("That is allowed.*tap Fold"))
    expect(page.locator(".held.picked")).to_have_count(0)
    assert page.evaluate(COVERED) == 0

    learner = Learner(page, server.url, "ribs", LAST_PAIR)
    tap_move(page, "fold Q 8")
    expect(learner.note).to_contain_text("You may fold only once a deal.")


def test_a_reload_keeps_the_place_and_a_step_can_be_read_again(server, page):
    learner = Learner(hearing_toasts(page), server.url, "coiffeur", step=3)
    learner.go_on()
    words = learner.words
    page.reload()
    learner.settle()
    assert (learner.step, learner.words) == (4, words)
    expect(page.locator(".played")).to_have_count(4)
    tap_move(page, "play RA")
    toast(page, "Read the note")

    tap(page, "One step back")
    learner.settle()
    expect(page.locator(".held.marked")).to_have_attribute("data-action", "play BU")
    assert Learner(page, server.url, "coiffeur", step=99).step == 0


def test_the_keyboard_alone_gets_through_the_first_moves(server, new_page):
    page = new_page(viewport=DESKTOP, color_scheme="dark")
    learner = Learner(page, server.url, "ribs")
    page.get_by_role("button", name="Next").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
        learner.settle()
    assert learner.step == 3
    expect(page.locator(".held.marked:focus")).to_have_attribute("data-rank", "A")
    assert serious_axe_findings(page) == []


@pytest.mark.parametrize(("name", "step"), [("coiffeur", NELL_PUZZLE), ("ribs", FOLD)])
def test_on_its_side_a_phone_still_shows_every_card(server, new_page, name, step):
    page = new_page(viewport={"width": 640, "height": 360})
    Learner(page, server.url, name, step)
    assert page.evaluate(COVERED) == 0
    assert not scrolls_sideways(page)


def test_an_unknown_game_leads_to_the_choice_of_games(server, page):
    page.goto(f"{server.url}/learn/lesson?game=constructor")
    page.wait_for_url(f"{server.url}/learn/")
