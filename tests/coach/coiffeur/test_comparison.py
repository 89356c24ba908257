"""Reasons that compare. Each frequency is counted again in fresh worlds, by the plain rules."""

from itertools import permutations
from statistics import mean

import pytest
from fixtures.coach.coiffeur_lines import check_frequencies, fresh_lines
from fixtures.coach.reasons import codes
from fixtures.games.coiffeur_positions import random_deal, set_up
from fixtures.games.playing import play_at_random

import beiz
from beiz.bots.coiffeur.views import rules_of
from beiz.coach.coiffeur import card_contrast, card_sentences, contract_contrast
from beiz.coach.coiffeur.comparison import Comparison, reasons
from beiz.coach.coiffeur.forecast import forecasts
from beiz.coach.deals import Finished, finished_deals
from beiz.coach.review import decisions
from beiz.games.coiffeur.cards import DEAL_POINTS, SUITS
from beiz.games.coiffeur.contracts import CONTRACTS, contract

POSITIONS = 48


def wins(line, card, **_):
    return card in line.winning


def wins_the_lead(line, card, **_):
    return card in line.winning and all(trick[0] != card for trick in line.tricks)


def gains(line, card, points, **_):
    assert line.contract.values[card] == points
    return card in line.gained


def drawn(line, card, **_):
    return card in line.tricks[line.now] and line.holder[card] not in line.allies


def ruffs_later(line, suit, **_):
    return any(now > line.now and each == [SUITS[suit], line.seat] for now, *each in line.ruffs())


# An event, the codes that tell of it, and those that tell of its opposite. Where a reason names
# no card, `card` is the one that it is given for.
EVENTS = [
    (lambda line, **_: line.ours[line.now], "takes-trick", "gives-trick"),
    (lambda line, **_: line.now in line.ruffed(), "gets-trumped", ""),
    (
        wins,
        "keeps-winner spends-winner sheds-winner sets-up-winner keeps-guard later-winner",
        "spends-guard later-loser",
    ),
    (gains, "banks-points saves-points catches-card", "gives-points strands-points loses-card"),
    (wins_the_lead, "keeps-entry spends-entry", ""),
    (lambda line, **_: line.ours[-1], "takes-last", "gives-last"),
    (drawn, "draws-card", ""),
    (lambda line, **_: line.ours[line.now], "adds-more adds-less", "costs-more costs-less"),
    (lambda line, **_: bool(line.ruffed()), "allows-ruffs", "stops-ruffs"),
    (ruffs_later, "prepares-ruff", ""),
    (lambda line, **_: all(line.ours), "takes-all", "gives-one"),
    (lambda line, **_: any(line.ours), "takes-one", "gives-all"),
    (lambda line, score, **_: line.taken >= score, "takes-more", "takes-less"),
]
CLAIMS = {
    code: (event, expected)
    for event, *named in EVENTS
    for names, expected in zip(named, (True, False), strict=True)
    for code in names.split()
}
# These tell of what would follow the other card.
OF_THE_OTHER = ("spends-winner", "sheds-winner", "spends-entry")


def card_reasons():
    """For up to three cards in each position: each one's merit and fault beside each other."""
    for seed in range(POSITIONS):
        contracts = CONTRACTS if seed % 2 else tuple(SUITS)
        game = random_deal(seed // 2, 12 + seed * 5 % 17, contracts)
        view = game.view(game.to_act)
        actions = view["legal_actions"][:: max(len(view["legal_actions"]) // 3, 1)][:3]
        found, tried = forecasts(view, actions, seed), [action[5:] for action in actions]
        fresh = dict(zip(tried, fresh_lines(view, *tried), strict=True))
        for best, worse in permutations(actions, 2):
            comparison, cards = Comparison(view, best, found), (best[5:], worse[5:])
            merit = comparison.for_best(worse, is_close=False).reason
            fault = comparison.for_other(worse, is_close=False).reason
            assert merit.template != fault.template
            yield view, merit, *cards, fresh
            yield view, fault, *reversed(cards), fresh


def check_premise(view, reason, card, other):
    """What a sentence says besides its frequency."""
    deal, named = view["deal"], reason.params.get("card", "")
    is_lead, mode = not deal["trick"]["cards"], deal["plan"][len(deal["tricks"])]
    is_held, is_trump = named in view["hand"], card[0] == SUITS.get(mode)
    values = contract(deal["contract"], rules_of(view)).values
    premises = {
        "keeps-winner keeps-entry saves-points strands-points": named == other,
        "later-winner later-loser": is_held,
        "keeps-entry spends-entry gets-trumped": is_lead,
        "sets-up-winner": is_held and is_lead and named[0] == card[0],
        "keeps-guard": is_held and named[0] == other[0] != card[0],
        "spends-guard": is_held and named[0] == card[0] != other[0],
        "draws-card": is_lead and not is_held and named[:1] == card[0],
        "adds-more costs-more": values[card] > values[other],
        "adds-less costs-less": values[card] < values[other],
        "stops-ruffs": is_lead and is_trump,
        "allows-ruffs": is_lead and not is_trump,
        "prepares-ruff": [each for each in view["hand"] if each[0] == card[0]] == [card],
    }
    assert all(holds for names, holds in premises.items() if reason.code in names.split()), reason
    assert reason.params.get("other_card", other) == other
    if "other_points" in reason.params:
        assert [reason.params["points"], reason.params["other_points"]] == [
            values[card],
            values[other],
        ]


def test_what_is_said_of_a_card_holds_in_fresh_worlds():
    assert sorted(CLAIMS) == sorted(codes(card_sentences.Differs))
    stated, leads, seen = [], [], set()
    for view, reason, card, other, fresh in card_reasons():
        if reason.code not in CLAIMS:
            continue
        check_premise(view, reason, card, other)
        (event, expected), params = CLAIMS[reason.code], {"card": card} | reason.params
        here, there = (
            mean(event(line, **params) == expected for line in fresh[each])
            for each in ((other, card) if reason.code in OF_THE_OTHER else (card, other))
        )
        stated.append((params["n"], here, reason))
        if "m" in params:
            stated.append((params["m"], there, reason))
            leads.append(here > there)
        seen.add(reason.code)
    check_frequencies(stated)
    assert mean(leads) > 0.95
    assert len(seen) >= 12


def test_what_is_said_of_a_declaration_holds_in_fresh_worlds():
    stated = []
    for seed, preset in enumerate(["teams-12", "three", "four"]):
        game = beiz.new_game("coiffeur", preset=preset, seed=seed)
        view = game.view(game.to_act)
        declarations = [each for each in view["legal_actions"] if each != "pass"]
        actions = ["pass", declarations[seed], declarations[4], declarations[-1]]
        found = forecasts(view, actions, seed)
        scores = {each.split()[2]: fresh_scores(game, each) for each in actions[1:]}
        for best, worse in permutations(actions, 2):
            comparison = Comparison(view, best, found)
            merit = comparison.for_best(worse, is_close=False).reason
            fault = comparison.for_other(worse, is_close=False).reason
            assert merit.template != fault.template
            stated += declaring_claims(merit, best, scores) + declaring_claims(fault, worse, scores)
    check_frequencies(stated)
    assert len(stated) > 20


def fresh_scores(game, action):
    game = game.copy()
    game.play(action)
    view = game.view(game.to_act)
    (lines,) = fresh_lines(view, beiz.bot("book", seed=0).choose(view)[5:])
    return [DEAL_POINTS - line.taken if line.contract.misere else line.taken for line in lines]


def declaring_claims(reason, action, scores):
    params = reason.params
    if "score" not in params or "n" not in params:
        return []
    counted = {"n": params["contract"] if action == "pass" else action.split()[2]}
    counted |= {"m": params["contract"]} if "m" in params else {}
    reaches = "or more" in reason.template
    return [
        (
            params[name],
            mean((each >= params["score"]) == reaches for each in scores[played]),
            reason,
        )
        for name, played in counted.items()
    ]


@pytest.mark.parametrize(
    ("best", "worse", "merit", "fault"),
    [
        ("joker2", "bells", ("higher-factor", "bells"), ("lower-factor", "joker2")),
        ("bells", "joker2", ("saves-row", "joker2"), ("spends-row", "joker2")),
    ],
)
def test_one_contract_in_two_rows_is_told_apart_by_the_row(best, worse, merit, fault):
    view = set_up(["", "", "", ""], preset="teams").view(0)
    given = reasons(view, f"declare {best} bells", f"declare {worse} bells", False, 0)
    assert [(each.code, each.params["row"]) for each in given] == [merit, fault]
    assert {merit[0], fault[0]} <= set(codes(contract_contrast.Differs))


def test_in_a_review_no_mistake_shares_the_best_moves_reason():
    game = play_at_random(beiz.new_game("coiffeur", preset="teams", seed=2), deals=1)
    declarer = game.view(None)["previous"]["declarer"]
    judged = list(decisions(Finished.read(finished_deals(game)[0]), [declarer]))
    mistakes = [each for each in judged if each["mistake"]]
    assert {each["played"].split()[0] for each in mistakes} >= {"declare", "play"}
    assert all(each["reason"] != each["best_reason"] for each in mistakes)


def test_a_discard_is_praised_for_the_stopper_that_it_keeps_and_not_for_the_points_it_gives():
    hands = ["RA", "BA AU A6 A7 A8 A9 S6 S7 S8", "", ""]
    view = set_up(hands, "declare obenabe obenabe, RA", preset="teams").view(1)
    merit, fault = reasons(view, "play AU", "play BA", False, 0)
    assert (merit.code, merit.params["card"]) in {("keeps-winner", "BA"), ("saves-points", "BA")}
    assert fault.code in {"spends-winner", "gives-points"}


@pytest.mark.parametrize(
    ("hands", "played", "cards", "expected"),
    [
        (["RK RA", "", "", ""], "", ("RA", "RK"), ("shows-run", "hides-run")),
        (
            ["RA", "R6", "S7 B7 BA A6 A7 A8 A9 A10 AU", ""],
            "RA R6",
            ("S7", "B7"),
            ("shows-weak-suit", "denies-strong-suit"),
        ),
        (
            ["RA S8 B8", "R6", "S7 A6 A7 A8 A9 A10 AU AO AK", "R7"],
            "RA R6 S7 R7",
            ("B8", "S8"),
            ("heeds-discard", "ignores-discard"),
        ),
    ],
)
def test_a_card_is_said_to_keep_or_break_a_convention(hands, played, cards, expected):
    game = set_up(hands, f"declare obenabe obenabe, {played}", preset="teams")
    view, (keeping, breaking) = game.view(game.to_act), cards
    found = forecasts(view, [f"play {card}" for card in cards], 0).values()
    keeps = card_contrast.Contrast(view, keeping, breaking, *found)
    breaks = card_contrast.Contrast(view, breaking, keeping, *reversed(found))
    told = keeps.signal(is_merit=True), breaks.signal(is_merit=False)
    assert tuple(each.reason.code for each in told) == expected
    assert keeps.signal(is_merit=False) is breaks.signal(is_merit=True) is None
