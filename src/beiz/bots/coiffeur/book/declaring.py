"""Declaring by the book: count the hand, then read the slate. The numbers are rules of thumb."""

from collections.abc import Sequence
from math import prod, tanh

from beiz.bots.coiffeur.views import rules_of
from beiz.games.coiffeur.cards import DEAL_POINTS, PACK, SUITS, Card
from beiz.games.coiffeur.contracts import OBENABE, UNDENUFE, Contract, Mode, contract
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.rows import Row
from beiz.games.coiffeur.views import CoiffeurTurn

# Five small trumps, or four with the Under, count about as much as an ordinary contract needs.
TRUMP_COUNT = {"U": 22, "9": 15, "A": 12}
SMALL_TRUMP_COUNT = 10
SIDE_COUNT = {"A": 8, "K": 3}
ORDINARY = {2: 95, 3: 75, 4: 58}  # what an ordinary contract makes, by the number of sides
PARTNER_BRINGS = 47  # without trumps
JOKER_EXTRA = 25  # so three players keep a joker for a hand that expects 100
FOREHAND_SHORTFALL = 25  # forehand should rarely pass: only this far below every row's par
WIDEST_ROW = 5  # with this many contracts beyond the first, a row counts as a full joker
MIDDLE_STRENGTH, MISERE_POINTS_A_RANK = 4, 3  # a Misère hand gains for each rank below the middle
POINTS_A_COUNT, POINTS_A_COUNT_IN_TUO = 1.3, 0.8  # for a trump count above the average
SURE_SHARE_IN_TEAMS, SURE_SHARE_ALONE = 0.8, 0.9  # of the points of the tricks counted as sure
OPEN_CELL_SPREAD, WRITTEN_CELL_SPREAD = 35, 22  # card points of doubt about beating a cell


def declare(view: CoiffeurTurn) -> str:
    """The declaration that most exceeds its row's par, or a pass."""
    rules, deal, legal = rules_of(view), view["deal"], view["legal_actions"]
    side, cells = view["seat"] % rules.sides, view["standing"]["cells"]
    gains, margins = {}, []
    for row in rules.rows:
        if cells[row.id][side] is None:
            others = [cell for other, cell in enumerate(cells[row.id]) if other != side]
            par = _par(row, rules)
            for name in row.contracts:
                points = expected_points(view["hand"], contract(name, rules), rules)
                gain = _worth(points, others, par, rules) - _worth(par, others, par, rules)
                gains[f"declare {row.id} {name}"] = row.factor * gain
                margins.append(points - par)
    best = max(gains, key=gains.__getitem__)
    forehand = view["seat"] == (deal["dealer"] + 1) % rules.players
    poor = max(margins) < (-FOREHAND_SHORTFALL if forehand else 0)
    return "pass" if "pass" in legal and poor and gains[best] < 0 else best


def expected_points(hand: Sequence[Card], played: Contract, rules: Rules) -> float:
    """What the declarer's side should write with this hand."""
    share, first = DEAL_POINTS / rules.sides, played.plan[0]
    if played.misere:
        lowness = sum(
            MIDDLE_STRENGTH - mode.strength[card] for mode in played.plan for card in hand
        )
        points = DEAL_POINTS - share + MISERE_POINTS_A_RANK * lowness / rules.tricks
    elif first.trump:
        above_average = _trump_count(hand, first) - _trump_count(PACK, first) / rules.players
        rate = POINTS_A_COUNT if played.plan[-1].trump else POINTS_A_COUNT_IN_TUO
        points = share + above_average * rate
    else:
        sure = _sure_tricks(hand, played) * DEAL_POINTS / rules.tricks
        points = (
            PARTNER_BRINGS + SURE_SHARE_IN_TEAMS * sure if rules.teams else SURE_SHARE_ALONE * sure
        )
    return min(max(points, 0), DEAL_POINTS)


def _trump_count(hand: Sequence[Card], mode: Mode) -> int:
    return sum(
        TRUMP_COUNT.get(card[1:], SMALL_TRUMP_COUNT)
        if card[0] == mode.trump
        else SIDE_COUNT.get(card[1:], 0)
        for card in hand
    )


def _sure_tricks(hand: Sequence[Card], played: Contract) -> float:
    """The winners in each direction. Once the lead is lost, those that are left count half."""
    winners = {mode.name: _winners(hand, mode) for mode in (OBENABE, UNDENUFE)}
    tricks, on_lead = 0.0, True
    for mode in played.plan:
        winner = min(winners[mode.name], 1)
        winners[mode.name] -= winner
        tricks += winner if on_lead else winner / 2
        on_lead = on_lead and winner == 1
    return tricks


def _winners(hand: Sequence[Card], mode: Mode) -> float:
    """Cards in a run from the top of their suit, and half for those that one trick sets free."""
    winners = 0.0
    for suit in SUITS.values():
        held = sorted((mode.strength[card] for card in hand if card[0] == suit), reverse=True)
        gaps = [8 - place - strength for place, strength in enumerate(held)]
        run = gaps.count(0)
        exhausted = 2 * run > 9 - len(held)
        winners += len(held) if exhausted else run + gaps.count(1) / 2 * (len(held) > 1)
    return winners


def _par(row: Row, rules: Rules) -> float:
    """What a later hand should make in this row: more, the more contracts it allows."""
    return (
        ORDINARY[rules.sides] + JOKER_EXTRA * min(len(row.contracts) - 1, WIDEST_ROW) / WIDEST_ROW
    )


def _worth(points: float, others: Sequence[int | None], par: float, rules: Rules) -> float:
    """Under `points`, the points. Under `marks`, the chance to be best less that to be worst."""
    if rules.scoring == "points":
        return points
    leads = [
        (points - par) / OPEN_CELL_SPREAD if cell is None else (points - cell) / WRITTEN_CELL_SPREAD
        for cell in others
    ]
    beats = [(1 + tanh(lead)) / 2 for lead in leads]
    return prod(beats) - prod(1 - chance for chance in beats)
