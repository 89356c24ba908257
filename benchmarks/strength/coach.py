"""Does a review flag blunders, and leave the expert alone? Targets: 90% and at most 2%.

The positions come from games between experts. A blunder is a move, drawn at random, that loses 15
points or more when it is judged with twenty times the review's budget.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import Any

import beiz
from beiz.coach.interfaces import COMPARISON
from beiz.coach.judging import SAMPLES, judge
from beiz.coach.samples import pooled, take_samples
from beiz.games.interfaces import View

BLUNDER = 15
# A move gets the long judgement only if it loses this much in one sample, and then in a few.
SUSPECT, LIKELY = 10, 13
BUDGET = 20
TABLES: dict[str, list[dict[str, Any]]] = {
    "coiffeur": [{"preset": preset} for preset in ("teams", "three", "teams-12", "four")],
    "ribs": [
        {"players": 4},
        {"players": 6, "chips": True},
        {"players": 8, "lemons": "three"},
        {"players": 10},
    ],
}


def decisions(name: str, rng: random.Random) -> Iterator[tuple[View, str]]:
    """The expert's choices in one deal after another, each from a standing of its own."""
    book = beiz.bot("book", seed=0)
    for table in cycle(TABLES[name]):
        game = beiz.new_game(name, seed=rng.getrandbits(60), **table)
        ahead, starts = game.copy(), [game]
        while not ahead.is_over:
            ahead.play(book.choose(ahead.view(ahead.to_act)))
            if ahead.deals_finished > starts[-1].deals_finished and not ahead.is_over:
                starts.append(ahead.copy())
        game, expert = rng.choice(starts), beiz.bot("expert", seed=rng.getrandbits(60))
        deal = game.deals_finished
        while game.deals_finished == deal:
            view = game.view(game.to_act)
            game.play(action := expert.choose(view))
            if len(view["legal_actions"]) > 1:
                yield view, action


def is_searched(view: View, rng: random.Random) -> bool:
    """Few moves of Ribs can lose 15 points: search all ribs, and a tenth of its other moves."""
    rare = view["game"] == "ribs" and not view["legal_actions"][0].startswith("ribs ")
    return not rare or rng.random() < 0.1


def blunder(view: View, rng: random.Random) -> str | None:
    seeds = count(rng.getrandbits(60))
    best, *others = take_samples(view, [next(seeds)])[0].values()
    suspects = [each.action for each in others if best.points - each.points >= SUSPECT]
    if not suspects:
        return None
    better, *others = pooled(take_samples(view, islice(seeds, SAMPLES), [best.action, *suspects]))
    likely = [each.action for each in others if better.points - each.points >= LIKELY]
    if not likely:
        return None
    planted = rng.choice(likely)
    best = pooled(take_samples(view, islice(seeds, BUDGET * SAMPLES)))[0]
    pair = pooled(take_samples(view, islice(seeds, BUDGET * SAMPLES), [best.action, planted]))
    points = {each.action: each.points for each in pair}
    return planted if points[best.action] - points[planted] >= BLUNDER else None


def measure(name: str, moves: int, blunders: int, seconds: float) -> None:
    rng, deadline = random.Random(0), time.monotonic() + seconds
    tried: Counter[str] = Counter()
    flagged: Counter[str] = Counter()
    faults: Counter[str] = Counter()

    def review(kind: str, view: View, action: str) -> None:
        tried[kind] += 1
        verdict = judge(view, action, seed := rng.getrandbits(60))
        flagged[kind] += verdict.mistake
        if verdict.mistake and name in COMPARISON.games:
            merit, fault = COMPARISON.load(name).reasons(view, verdict.best, action, False, seed)
            told = "no one thing" if fault.code == "behind" else "a fault of its own"
            faults["the best move's reason" if fault == merit else told] += 1

    for number, (view, action) in enumerate(decisions(name, rng)):
        wanted = tried.total() - tried["the expert's moves"] < blunders
        if time.monotonic() > deadline:
            break
        if number < moves:
            review("the expert's moves", view, action)
        elif not wanted:
            break
        if wanted and is_searched(view, rng) and (planted := blunder(view, rng)):
            review(f"blunders ({planted.split()[0]})", view, planted)
    for kind, total in sorted(tried.items()):
        print(f"{name}, {kind}: {flagged[kind]} of {total} flagged, {flagged[kind] / total:.1%}")
    for told, total in faults.items():
        print(f"{name}, flagged moves that are given {told}: {total} of {faults.total()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--moves", type=int, default=600, help="of the expert's")
    parser.add_argument("--blunders", type=int, default=100)
    parser.add_argument(
        "--seconds", type=float, default=1500, help="after which it reports what it has"
    )
    given = parser.parse_args()
    measure(given.game, given.moves, given.blunders, given.seconds)
