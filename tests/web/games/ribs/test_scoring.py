"""The client's Ribs arithmetic and trick judge, against the rules on generated matches."""

import random
from fractions import Fraction

import pytest
from fixtures.web.slate_page import in_node

from beiz.games.ribs import cards, chips
from beiz.games.ribs.deal import Deal
from beiz.games.ribs.options import read_rules
from beiz.games.ribs.scoreboard import Scoreboard

MODULES = {
    "scoring": "games/ribs/scoring.js",
    "judging": "games/ribs/judging.js",
    "model": "games/ribs/slate/model.js",
}
REPLAY = """(setup) => {
    const standing = model.emptyStanding(setup);
    for (const entry of setup.entries)
        model.applyEntry(setup, standing, model.readEntry(setup, entry));
    return [model.savedStanding(setup, standing), model.score(setup, standing)];
}"""


def some_match(rng):
    options = {
        "chips": rng.random() < 0.6,
        "chip_deals": rng.randint(1, 4),
        "target": rng.randint(1, 2),
        "lemons": rng.choice(["off", "ten", "three"]),
        "fold_fee": rng.random() < 0.5,
        "bid_step": rng.randint(1, 2),
        "big_stake": rng.choice([0, 1, 10, 9999]),
        "small_stake": rng.choice([0, 1, 7]),
    }
    rules = read_rules(rng.randint(4, 10), options)
    board, deals = Scoreboard(rules), []
    while not board.is_over:
        pack = rng.sample(rules.pack, len(rules.pack))
        deal = Deal(
            rules, len(deals), 0, [pack[seat :: rules.players] for seat in range(rules.players)]
        )
        while deal.to_act is not None:
            deal.play(rng.choice(deal.legal_actions()))
        board.settle(deal)
        deals.append(deal)
    return board, deals


@pytest.fixture(scope="module")
def matches():
    rng = random.Random(1)
    return [some_match(rng) for _ in range(150)]


def entries_of(deal):
    """What a keeper would note."""
    for number, trick in enumerate(deal.tricks):
        yield {
            "kind": "trick",
            "deal": deal.number,
            "trick": number,
            "bids": [seat for seat, bid in trick.auction.calls if bid],
            "folds": [laid.seat for laid in trick.laid if laid.folded],
            "outcome": trick.verdict.outcome,
        }
    piles = [deal.won(seat) for seat in range(deal.rules.players)]
    lemons = [0 if deal.rules.lemons == "off" else pile.count("7") for pile in piles]
    points = [cards.points(pile) - count for pile, count in zip(piles, lemons, strict=True)]
    yield {"kind": "deal", "deal": deal.number, "points": points, "lemons": lemons, "pot": None}


def test_a_match_kept_by_hand_scores_as_in_the_rules(matches):
    cases = [
        {
            "players": board.rules.players,
            "rules": board.rules.to_json(),
            "entries": [entry for deal in deals for entry in entries_of(deal)],
        }
        for board, deals in matches
    ]
    for (board, _), (saved, score) in zip(matches, in_node(MODULES, REPLAY, cases), strict=True):
        assert saved == board.to_json()
        assert (score["totals"], score["isComplete"]) == (board.result()["totals"], True)
        best = [
            seat
            for seat, merit in enumerate(score["exactTotals"])
            if merit == max(score["exactTotals"])
        ]
        assert best == board.result()["winners"]


def test_the_judge_agrees_with_the_rules_on_every_trick(matches):
    tricks = [trick for _, deals in matches for deal in deals for trick in deal.tricks]
    cases = []
    for trick in tricks:
        ribs, *answers = [
            {"seat": laid.seat, "pair": None if laid.folded else laid.pair} for laid in trick.laid
        ]
        cases.append([trick.auction.bid, ribs, answers, trick.auction.rules.lemons])
    found = in_node(MODULES, "(each) => judging.judge(...each)", cases)
    assert {verdict["outcome"] for verdict in found} == {"made", "failed", "cracked"}
    for trick, verdict in zip(tricks, found, strict=True):
        for name in ("fates", "taken"):
            verdict[name] = {int(seat): value for seat, value in verdict[name].items()}
        assert verdict == trick.verdict._asdict()


def test_every_count_of_lemons():
    cases = [
        (count, players, kind)
        for players in range(4, 11)
        for count in range(players + 1)
        for kind in ("ten", "three")
    ]
    found = in_node(MODULES, "(each) => scoring.lemonScore(...each)", cases)
    assert found == [cards.lemon_score(*case) for case in cases]


def test_a_typed_pot_is_split_as_in_the_rules_and_paid_by_all_alike():
    rng = random.Random(2)
    cases = []
    for _ in range(300):
        players = rng.randint(4, 10)
        points = [rng.randint(0, 2) for _ in range(players)]
        deal = {"kind": "deal", "deal": 0, "points": points, "lemons": [0] * players}
        rules = read_rules(players, {"chips": True}).to_json()
        entries = [deal | {"pot": rng.randint(100, 999)}]
        cases.append({"players": players, "rules": rules, "entries": entries})
    for case, (saved, score) in zip(cases, in_node(MODULES, REPLAY, cases), strict=True):
        (deal,) = case["entries"]
        paid = Fraction(deal["pot"], case["players"])
        balances = [share - paid for share in chips.split(deal["pot"], deal["points"])]
        assert saved["balances"] == [str(balance) for balance in balances]
        assert score["totals"] == chips.whole_chips(balances)


def test_deals_after_a_corrected_end_do_not_count():
    def won_by(seat, deal):
        points = [9 * (other == seat) for other in range(4)]
        return {"kind": "deal", "deal": deal, "points": points, "lemons": [0] * 4, "pot": None}

    entries = [won_by(0, 0), won_by(1, 1), won_by(2, 2), won_by(0, 1)]
    case = {"players": 4, "rules": read_rules(4, {"target": 2}).to_json(), "entries": entries}
    ((saved, score),) = in_node(MODULES, REPLAY, [case])
    assert (len(saved["deals"]), score["totals"], score["isComplete"]) == (2, [2, 0, 0, 0], True)
