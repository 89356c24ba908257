"""Are the coach's Ribs odds calibrated? Target: among experts, within 5 points in each tenth.

    python benchmarks/strength/ribs_odds.py [expert|book] [--deals N] [--tenths]

One level plays whole deals at every seat. The odds of each move made are sorted into tenths, and
each tenth's mean is set beside how often the thing came about. No tuning uses the default seed.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import fmean
from typing import Any, NamedTuple

import beiz
from beiz.bots.ribs.odds import bid_odds, chance_to_stand, likeliest_ribs, pair_odds

ENOUGH = 400  # cases in a tenth. If they are independent, its standard error is at most 2.5 points
BIDS_ASKED = 0.1  # the share of all bids that is asked whether it will stand
TABLES: list[dict[str, Any]] = [
    *2 * [{"players": 4}, {"players": 4, "chips": True}, {"players": 6}],
    {"players": 4},
    {"players": 5, "lemons": "ten"},
    {"players": 4, "open_last_trick": True},
    {"players": 10},
]
OUTCOMES = {"made": "made", "fails": "failed", "cracked": "cracked"}
FATES = {"safe": "safe", "beaten": "beaten", "cracks": "cracks", "lost": "cracked"}


class Forecast(NamedTuple):
    question: str
    result: str
    chance: float
    came_true: bool


def forecasts(level: str, table: dict[str, Any], rng: random.Random) -> Iterator[Forecast]:
    """Those of one deal. Each is made from the mover's view alone."""
    game = beiz.new_game("ribs", seed=rng.getrandbits(60), **table)
    bot, moves = beiz.bot(level, seed=rng.getrandbits(60)), []
    while not game.deals_finished:
        view = game.view(game.to_act)
        moves.append((view, bot.choose(view)))
        game.play(moves[-1][1])
    tricks = game.view(None)["previous"]["tricks"]
    for view, action in moves:
        check = of_a_call if action.split()[0] in ("bid", "pass") else of_a_pair
        yield from check(view, action, tricks[len(view["deal"]["tricks"])], rng)


def of_a_call(view: Any, action: str, trick: Any, rng: random.Random) -> Iterator[Forecast]:
    stood, seed = action == f"bid {trick['bid']}", rng.getrandbits(60)
    if action != "pass" and rng.random() < BIDS_ASKED:
        yield Forecast("a bid stands", "", chance_to_stand(view, seed), stood)
    if stood:
        told = bid_odds(view, seed)
        for name, outcome in OUTCOMES.items():
            yield Forecast("a bid", name, told[name], trick["outcome"] == outcome)


def of_a_pair(view: Any, action: str, trick: Any, rng: random.Random) -> Iterator[Forecast]:
    verb, seed = action.split()[0], rng.getrandbits(60)
    told = pair_odds(view, [action], seed)[action]
    if verb == "ribs":
        for name, outcome in OUTCOMES.items():
            yield Forecast("ribs", name, told[name], trick["outcome"] == outcome)
        return
    yield Forecast("made after an answer", "", told["made"], trick["outcome"] == "made")
    for name, fate in FATES.items() if verb == "play" else ():
        yield Forecast("an answer", name, told[name], trick["fates"][view["seat"]] == fate)
    for pair, chance in likeliest_ribs(view, seed).items():
        yield Forecast("the likeliest ribs", "", chance, trick["pairs"][trick["bidder"]] == pair)


def report(title: str, found: list[Forecast], each_tenth: bool) -> None:
    """A gap is how often it came about less the chance given, in percentage points."""
    tenths: dict[int, list[float]] = defaultdict(list)
    for each in found:
        tenths[min(int(10 * each.chance), 9)].append(100 * (each.came_true - each.chance))
    full = [abs(fmean(gaps)) for gaps in tenths.values() if len(gaps) >= ENOUGH]
    mean = sum(abs(sum(gaps)) for gaps in tenths.values()) / len(found)
    worst = f"{max(full):.1f}" if full else "-"
    print(f"{title}: {len(found)} cases, mean gap {mean:.1f}, worst of {len(full)} tenths {worst}")
    for tenth, gaps in sorted(tenths.items()) if each_tenth else ():
        print(f"      from {10 * tenth}%: {fmean(gaps):+.1f} in {len(gaps)}")


def report_all(found: list[Forecast], each_tenth: bool) -> None:
    """Each question, and then each of its results alone."""
    for question in sorted({each.question for each in found}):
        asked = [each for each in found if each.question == question]
        report(question, asked, each_tenth)
        for result in dict.fromkeys(each.result for each in asked if each.result):
            report(f"  {result}", [each for each in asked if each.result == result], each_tenth)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", choices=("expert", "book"), default="expert")
    parser.add_argument("--deals", type=int, default=250)
    parser.add_argument("--seed", default="published")
    parser.add_argument("--tenths", action="store_true", help="print every tenth")
    given = parser.parse_args()
    source, tables = random.Random(given.seed), islice(cycle(TABLES), given.deals)
    made = [one for table in tables for one in forecasts(given.level, table, source)]
    report_all(made, given.tenths)
