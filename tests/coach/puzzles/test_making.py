import json

import pytest
from fixtures.coach.blunders import plain_puzzle
from fixtures.paths import ROOT

import beiz
from beiz.bots.appraisal import Appraisal
from beiz.coach.coiffeur.thresholds import worth_of_a_point
from beiz.coach.puzzles import making, solving
from beiz.coach.puzzles.model import Puzzle


def ranking(*losses):
    """Of a Coiffeur lead whose cards, called 0, 1 and so on, lose these card points."""
    ranked = object.__new__(making.Ranking)
    ranked.view = plain_puzzle("coiffeur", "leading")[0].view()
    worth = 0.9 * worth_of_a_point(ranked.view["rules"])
    ranked.moves = [Appraisal(str(n), -loss, 0, -loss * worth, 0) for n, loss in enumerate(losses)]
    return ranked


def test_a_move_is_right_below_half_a_mistake():
    assert ranking(0, 2.9, 3, 20).wrong() == {"2", "3"}


@pytest.mark.parametrize(
    ("losses", "holds"),
    [((0, 5.9, 1.5), True), ((0, 6, 9), False), ((0, 0, 1.4), False)],
    ids=["noise", "a right move is a mistake", "a wrong move is as good"],
)
def test_a_check_allows_for_noise_but_not_for_another_answer(losses, holds):
    assert ranking(*losses).bears_out({"2"}) == holds


@pytest.mark.parametrize(("game", "theme"), [("coiffeur", "following"), ("ribs", "bidding")])
def test_a_blunder_becomes_a_puzzle_that_holds_only_the_movers_view(game, theme, compiled_coach):
    known, blunder = plain_puzzle(game, theme)
    real = beiz.sample(known.view(), seed="the real cards")
    view = real.view(real.to_act)
    puzzle = making.from_mistake(view, blunder)
    assert (puzzle.view(), puzzle.theme) == (view, theme)
    assert puzzle.position["deals"][0]["hands"] != real.record()["deals"][0]["hands"]
    assert puzzle.choices[0].action in known.right
    assert making.from_mistake(view, puzzle.choices[0].action) is None
    assert not making.holds(view, puzzle.right)


def test_the_two_cards_of_a_pair_may_come_in_any_order():
    puzzle, _ = plain_puzzle("ribs", "ribs")
    action = next(each.action for each in puzzle.choices if len(set(each.action.split())) == 3)
    verb, high, low = action.split()
    assert solving.spelled_out(puzzle, f"{verb} {low} {high}") == action


def test_a_stored_puzzle_of_format_1_opens():
    stored = json.loads((ROOT / "tests/fixtures/formats/puzzle-1.json").read_text(encoding="utf-8"))
    puzzle = Puzzle.from_json(stored)
    explained = solving.explanation(puzzle)["choices"]
    assert [each["action"] for each in explained if each["close"]] == [
        action for action, is_right, *_ in stored["choices"] if is_right
    ]
