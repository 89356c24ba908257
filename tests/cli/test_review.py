import json
import re

import pytest
from fixtures.cli import beiz, refusal
from fixtures.coach.ribs_deals import won_by_a_crack
from fixtures.games.coiffeur_positions import set_up
from fixtures.games.jasskit import logged_deal
from fixtures.games.playing import play_at_random


@pytest.fixture
def record(tmp_path):
    """A match thrown away by the first move, and a second deal that is still running."""
    game = set_up(
        ["AA AK AO AU A10 A9 A8 A7 A6", "", "", ""], "declare roses roses", preset="teams"
    )
    play_at_random(play_at_random(game, deals=1), moves=9)
    (path := tmp_path / "game.json").write_text(json.dumps(game.record()))
    return path


def test_json_indexes_the_record_and_stops_at_the_running_deal(record):
    done = beiz("review", record, "--json")
    decisions = json.loads(done.stdout)["decisions"]
    actions = json.loads(record.read_text())["deals"][0]["actions"]
    assert done.stderr == ""
    assert {each["deal"] for each in decisions} == {0}
    assert {each["seat"] for each in decisions} == {0, 1, 2, 3}
    assert all(each["played"] == actions[each["move"]] and each["loss"] >= 0 for each in decisions)
    assert (decisions[0]["move"], decisions[0]["mistake"]) == (0, True)
    assert decisions[0]["best"].startswith("declare joker2")


def test_the_text_names_the_mistake_and_ends_with_luck_and_skill(record):
    printed = beiz("review", record, "--seat", 0).stdout
    assert "Move 1, Seat 0: declare roses roses instead of declare joker2" in printed
    assert "declare roses roses: It makes less than" in printed
    assert not re.search(r"Move \d+, Seat 1", printed)
    assert re.search(r"Trick \d decided the deal, by (luck|play)", printed)
    assert "The cards moved the chance to win by +" in printed.splitlines()[-1]


def test_of_a_jass_kit_log_only_the_cards_are_judged(tmp_path):
    (path := tmp_path / "log.json").write_text(json.dumps(logged_deal()[1]))
    review = json.loads(beiz("review", path, "--json").stdout)
    assert {each["played"].split()[0] for each in review["decisions"]} == {"play"}
    assert review["deals"][0]["after"] is None
    assert sum(review["deals"][0]["club"]["points"]) == pytest.approx(157)


def test_a_seat_that_is_not_there_is_refused(record):
    assert "--seat" in refusal("review", record, "--seat", 4)


def test_h_gives_a_hint_in_the_terminal_game_and_makes_no_move(tmp_path):
    save = tmp_path / "game.json"
    flags = ("--seed", 3, "--first-dealer", 2, "--save", save)
    printed = beiz("play", "coiffeur", *flags, typed="h\nq\n").stdout
    assert "declare obenabe obenabe" in printed
    assert "Spending the row costs" in printed
    assert json.loads(save.read_text())["deals"][0]["actions"] == []


def test_a_ribs_review_names_the_deciding_trick_with_the_odds_of_the_move_in_it(tmp_path):
    (path := tmp_path / "game.json").write_text(json.dumps(won_by_a_crack().record()))
    printed = " ".join(beiz("review", path, "--seat", 1).stdout.split())
    assert "Trick 1 decided the deal, by luck. Seat 1 cracked the ribs." in printed
    assert re.search(r"play A K: Safe \d+%, beaten \d+%, cracks \d+%", printed)
    assert "The likeliest ribs: " in printed


def test_a_ribs_hint_in_the_terminal_gives_the_odds_of_a_bid():
    printed = beiz("play", "ribs", "--seed", 3, "--first-dealer", 3, typed="h\nq\n").stdout
    assert re.search(r"made \d+%, fails \d+%, cracked \d+%", " ".join(printed.split()))
