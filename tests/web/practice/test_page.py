import re

import pytest
from fixtures.coach.blunders import let_a_day_pass, table_with_blunder
from fixtures.room.player_client import Player
from fixtures.web.browsers import scrolls_sideways, serious_axe_findings
from fixtures.web.game_screen import tap_move
from fixtures.web.layout import tiny_texts
from playwright.sync_api import expect

from beiz.coach.puzzles import shipped

pytestmark = pytest.mark.usefixtures("compiled_coach")


def solve(page, puzzle, action):
    page.locator(f"[data-puzzle='{puzzle.id}']:not(.answered) .game[data-phase=turn]").wait_for()
    assert not page.locator(".game .marked").count()
    tap_move(page, action)
    return page.locator(".verdict")


def test_a_newcomer_solves_a_puzzle_of_every_theme_and_the_progress_is_kept(server, page):
    page.goto(server.url)
    page.get_by_role("link", name="Practice").click()
    declaring = page.get_by_role("group", name="Declaring")
    expect(declaring.get_by_role("link", name="Easy 0 of 23")).to_be_visible()
    assert serious_axe_findings(page) == []
    groups = [
        [puzzle for puzzle in shipped.puzzles(game).values() if puzzle.theme == theme]
        for game, themes in {
            "coiffeur": ["declaring", "leading", "following"],
            "ribs": ["bidding", "ribs", "answers"],
        }.items()
        for theme in themes
    ]
    for number, (first, *_) in enumerate(groups):
        page.locator(".theme").nth(number).get_by_role("link").first.click()
        expect(solve(page, first, first.right[-1])).to_have_text("Right! It will not come back.")
        assert not scrolls_sideways(page)
        assert tiny_texts(page) == []
        page.get_by_role("link", name="All puzzles").click()
    declaring.get_by_role("link", name="Easy 1 of 23").click()
    second, third = groups[0][1:3]
    verdict = solve(page, second, second.choices[-1].action)
    expect(verdict).to_have_text("There is a better move. It comes back tomorrow.")
    assert serious_axe_findings(page) == []
    page.get_by_role("link", name="Next puzzle").click()
    page.locator(f"[data-puzzle='{third.id}'] .game").wait_for()
    page.goto(f"{server.url}/practice/")
    expect(page.get_by_text("Coming back tomorrow: 1")).to_be_visible()


def test_a_review_is_kept_and_leads_to_puzzles_and_a_plot(server, page):
    player = Player(server)
    table, puzzle, _ = table_with_blunder(player, "coiffeur", "following")
    table_with_blunder(player, "coiffeur", "leading")
    page.goto(f"{server.url}/practice/")
    own = {"player": {"id": player.id, "name": player.name, "token": player.token}}
    page.evaluate("(own) => localStorage['beiz.player.1'] = JSON.stringify(own)", own)
    page.goto(f"{server.url}/t/{table.id}/review")
    page.get_by_role("link", name="Practise the clear mistakes").click()
    page.get_by_role("button", name="Review my last games (1)").click()
    expect(page.get_by_text(re.compile("Clear mistakes found: [1-9]"))).to_be_visible()
    for outlook in "It comes back tomorrow.", "It will not come back.":
        page.goto(f"{server.url}/practice/")
        page.get_by_role("link", name="Your mistakes for today").click()
        expect(solve(page, puzzle, puzzle.choices[0].action)).to_have_text(f"Right! {outlook}")
        expect(page.get_by_text("Your move in the game")).to_be_visible()
        let_a_day_pass(player)

    page.route("**/api/deals/decisions", lambda _: pytest.fail("a kept review was judged again"))
    page.goto(f"{server.url}/t/{table.id}/review")
    page.locator("[data-judged]").wait_for()

    page.goto(f"{server.url}/players/")
    recent = player.get("/api/me/losses")["games"]["coiffeur"]["history"][-1]["recent"]
    shown = page.locator(".loss-plot [data-theme=leading] b").inner_text()
    assert float(shown) == pytest.approx(recent["leading"]["loss"], abs=0.051)
    assert page.locator(".loss-plot polyline").count() == 3
    assert serious_axe_findings(page) == []
