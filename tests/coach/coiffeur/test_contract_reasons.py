"""Each claim is checked by going on with the real game, or by scoring the real slate."""

import random

import pytest
from fixtures.coach.reasons import cases_by_code, codes
from fixtures.games.playing import from_standing

import beiz
from beiz.coach.coiffeur.contract_reasons import Because
from beiz.games.coiffeur.cards import SUITS
from beiz.games.coiffeur.contracts import MISERE_VARIANTS


def asked_after_passing(game):
    game, asked = game.copy(), []
    while "pass" in game.legal_actions():
        game.play("pass")
        asked.append(game.to_act)
    return asked


def marks_for(game, action, score):
    """The totals, if the declarer wrote `score` in that row."""
    start = game.standing.to_json()
    start["cells"][action.split()[1]][game.side_of(game.to_act)] = score
    return from_standing("coiffeur", start, players=game.players, **game.rules.to_json()).result()


def held(game, ranks):
    return sum(card[1] in ranks for card in game.view(game.to_act)["hand"])


def same_between(game, action, low, high):
    scores = (max(low, 2), (low + high) // 2, min(high, 155))
    return len({tuple(marks_for(game, action, score)["totals"]) for score in scores}) == 1


def takes_row(game, action, score):
    line = game.result()["cells"][action.split()[1]]
    possible = set(range(158)) - {1, 156}
    best = max(each or 0 for each in line)
    return line.count(None) == 1 and score == min(each for each in possible if each > best)


def trumps(game, action):
    suit = SUITS[action.split()[2].removeprefix("tuo-")]
    return [card[1:] for card in game.view(game.to_act)["hand"] if card[0] == suit]


def can_take(game, seat, tricks):
    """Whether some leads take so many tricks in a row, although the others try to beat each."""
    if not tricks:
        return True
    for lead in game.legal_actions():
        trial = game.copy()
        trial.move(lead)
        plan, done = (trial.view(None)["deal"][name] for name in ("plan", "tricks"))
        for _ in range(game.players - 1):
            trial.move(trial.legal_actions()[0 if plan[len(done)] == "undenufe" else -1])
        if trial.to_act == seat and can_take(trial, seat, tricks - 1):
            return True
    return False


def sure_tricks(game, action, n):
    declared = game.copy()
    declared.play(action)
    return can_take(declared, game.to_act, n)


CLAIMS = {
    "partner-to-come": lambda game, _: (
        game.rules.teams and (game.to_act + 2) % 4 in asked_after_passing(game)
    ),
    "may-come-back": lambda game, _: asked_after_passing(game)[-1] == game.to_act,
    "keeps-rows": lambda game, _: game.to_act not in asked_after_passing(game),
    "same-between": same_between,
    "takes-row": takes_row,
    "puur-and-nell": lambda *move, n: len(held := trumps(*move)) == n and {"U", "9"} <= set(held),
    "with-puur": lambda *move, n: len(held := trumps(*move)) == n > 1 and "U" in held,
    "trumps": lambda *move, n: len(trumps(*move)) == n,
    "sure-tricks": sure_tricks,
    "low-cards": lambda game, action, n: action.endswith("misere") and held(game, "678") == n,
    "high-cards": lambda game, action, n: (
        action.endswith("misere-undenufe") and held(game, "KA") == n
    ),
    "both-ends": lambda game, action, low, high: (
        "misere-slalom" in action and (held(game, "678"), held(game, "KA")) == (low, high)
    ),
}


def declarations():
    luck = random.Random(0)
    tables = [{"preset": preset} for preset in ("three", "teams-12", "four", "three")]
    variants = [{"id": f"row{n}", "contracts": list(MISERE_VARIANTS)} for n in range(2)]
    for seed, rules in enumerate([*tables, {"preset": "four", "rows": variants}]):
        game = beiz.new_game("coiffeur", seed=seed, **rules)
        while not game.is_over:
            legal = game.legal_actions()
            if not legal[0].startswith("play "):
                yield game
            game.play("pass" if "pass" in legal and luck.random() < 0.4 else luck.choice(legal))


@pytest.fixture(scope="module")
def cases():
    return cases_by_code(declarations())


@pytest.mark.parametrize("code", codes(Because))
def test_a_reason_for_a_contract_is_true(cases, code):
    assert len(cases[code]) >= 5
    for game, action, params in cases[code]:
        assert CLAIMS[code](game, action, **params), (game.record(), action)
