"""Typical lines and holdings. `test_hints.py` shows that neither depends on the real hands."""

import pytest
from fixtures.coach.coiffeur_lines import check_frequencies, fresh_lines
from fixtures.games.coiffeur_positions import random_deal, set_up

import beiz
from beiz.coach.coiffeur.forecast import forecasts
from beiz.coach.coiffeur.holdings import holdings
from beiz.coach.hints import hint
from beiz.games.coiffeur.cards import DEAL_POINTS, SUITS


@pytest.mark.parametrize("seed", [0, 6, 10, 14])
def test_a_typical_line_is_a_legal_end_of_the_deal_that_scores_as_it_says(seed):
    game = random_deal(seed, 18)
    view, record = game.view(game.to_act), game.record()
    actions, done = record["deals"][0]["actions"], view["deal"]["tricks"]
    choices = hint(view, 0)["choices"]
    assert all(each["close"] or each["reason"] != choices[0]["reason"] for each in choices)
    for choice in choices:
        line = choice["line"]
        hands = [[] for _ in range(game.players)]
        for trick in (*done, *line["tricks"]):
            for turn, card in enumerate(trick["cards"]):
                hands[(trick["leader"] + turn) % game.players].append(card)
        cards = [f"play {card}" for trick in (*done, *line["tricks"]) for card in trick["cards"]]
        deal = {"hands": hands, "actions": [actions[0], *cards]}
        assert deal["actions"][: len(actions) + 1] == [*actions, choice["action"]]
        assert set(view["hand"]) <= set(hands[view["seat"]])

        ended = beiz.load(record | {"deals": [deal]}, seed=0).view(None)["previous"]
        for shown, real in zip(line["tricks"], ended["tricks"][line["first"] :], strict=True):
            assert (shown["winner"], shown["points"]) == (real["winner"], real["points"])
        written, sides = min(ended["written"], DEAL_POINTS), game.sides
        declares = (view["seat"] - ended["declarer"]) % sides == 0
        assert line["points"] == (written if declares else DEAL_POINTS - written)


def test_a_typical_line_scores_about_what_is_expected_and_shows_what_its_reason_tells():
    game = random_deal(4, 32)
    view = game.view(game.to_act)
    (forecast,) = forecasts(view, view["legal_actions"][:1], 0).values()
    low, middle, high = sorted(forecast.score)[20::78]
    assert forecast.typical_line(middle, None)["points"] == middle > low
    assert forecast.typical_line(low, forecast.score >= middle)["points"] == middle
    assert forecast.typical_line(low, forecast.score > high)["points"] == low


def positions():
    for seed in range(12):
        game = beiz.new_game("coiffeur", preset=("teams", "three")[seed % 2], seed=seed)
        book = beiz.bot("book", seed=0)
        for _ in range(12 + seed):
            game.play(book.choose(game.view(game.to_act)))
        yield game


def test_what_is_said_of_the_other_hands_holds_in_fresh_worlds():
    stated, voids = [], 0
    for game in positions():
        view = game.view(game.to_act)
        action = view["legal_actions"][0]
        (lines,) = fresh_lines(view, action[5:])
        for holding in holdings(view, forecasts(view, [action], 0)[action]):
            seat, tenths = holding["seat"], {c: 10 * each for c, each in holding["cards"].items()}
            for clue in holding["clues"]:
                params = clue["params"]
                if clue["code"] == "lacks-suit":
                    assert all(card[0] != SUITS[params["suit"]] for card in game.view(seat)["hand"])
                    voids += 1
                elif params:
                    tenths[params["card"]] = params["n"]
            stated += [
                (n, sum(line.holder[card] == seat for line in lines) / len(lines), (seat, card))
                for card, n in tenths.items()
            ]
    check_frequencies(stated)
    assert len(stated) > 30
    assert voids


def test_a_player_who_did_not_follow_trumps_may_still_hold_the_puur():
    hands = ["B9 B8 BA", "R6 R7 R8 R9 R10 RU RO RK RA A6 A7 A8", "B7 BU"]
    view = set_up(hands, "declare bells bells, B9 R6 B7").view(0)
    right, left = holdings(view, forecasts(view, ["play BA"], 0)["play BA"])
    assert right["clues"][0]["code"] == "lacks-trumps"
    assert left["cards"]["B6"] == 1
