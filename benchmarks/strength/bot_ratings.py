"""Measures the bots' fixed ratings in the arena, and writes them into the package.

    python benchmarks/strength/bot_ratings.py [GAME ...]

It plays the short games that the front page offers, and fits the model that rates people to how
each two sides finished. `book` is held at a newcomer's rating. It takes about 15 CPU minutes.
"""

import json
import sys
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np

import beiz
from beiz.bots import level_module, levels
from beiz.lab import arena
from beiz.tournaments.ratings import BOT_RATINGS, NEWCOMER, ODDS_SCALE

SEED = "ratings"
ANCHOR = "book"
RESAMPLES = 500
PRIOR_SPREAD = 1000  # only keeps a bot that never wins from falling without end


class Match(NamedTuple):
    bots: list[str]
    games: int
    rules: dict[str, Any]


TEAMS, THREE, RIBS = {"preset": "teams-short"}, {"preset": "three-short"}, {"target": 2}
MATCHES = {
    "coiffeur": [
        Match(["expert", "club"], 160, TEAMS),
        Match(["expert", "book"], 50, TEAMS),
        Match(["club", "book"], 200, TEAMS),
        Match(["book", "random"], 200, TEAMS),
        Match(["expert", "club", "book"], 36, THREE),
        Match(["club", "book", "random"], 36, THREE),
    ],
    # One bot among copies of another, as a lone player meets them.
    "ribs": [
        Match(["expert", *["club"] * 3], 48, RIBS),
        Match(["expert", *["book"] * 3], 60, RIBS),
        Match(["club", *["book"] * 3], 100, RIBS),
        Match(["book", *["club"] * 3], 48, RIBS),
        Match(["book", *["random"] * 3], 160, RIBS),
        Match(["random", *["book"] * 3], 160, RIBS),
    ],
}
# One comparison of two sides: the first's seats less the second's, by level, then its score.
Comparison = list[float]


def play(game: str, match: Match) -> list[list[Comparison]]:
    """The comparisons of each set of duplicate games."""
    with TemporaryDirectory() as folder:
        file = Path(folder) / "records.jsonl"
        arena.run(
            game,
            match.bots,
            games=match.games,
            rules=match.rules,
            seed=SEED,
            records=file,
            workers=1,
        )
        records = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    size = len(match.bots)
    return [
        [pair for record in records[start : start + size] for pair in comparisons(record)]
        for start in range(0, len(records), size)
    ]


def comparisons(record: dict[str, Any]) -> list[Comparison]:
    game = beiz.load(record)
    totals, names = game.result()["totals"], [bot["name"] for bot in record["bots"]]
    seats = [
        np.array([names[side :: game.sides].count(level) for level in levels(game.name)])
        for side in range(game.sides)
    ]
    return [
        [*(seats[one] - seats[other]), (np.sign(totals[one] - totals[other]) + 1) / 2]
        for one, other in combinations(range(game.sides), 2)
    ]


def fit(sets: list[list[Comparison]], anchor: int) -> np.ndarray:
    """The likeliest ratings, by Newton's method."""
    rows = np.array([pair for one in sets for pair in one])
    seats, scores = np.delete(rows[:, :-1], anchor, axis=1), rows[:, -1]
    strengths, pull = np.zeros(seats.shape[1]), (ODDS_SCALE / PRIOR_SPREAD) ** 2
    for _ in range(20):
        chances = 1 / (1 + np.exp(-seats @ strengths))
        curvature = seats.T * (chances * (1 - chances)) @ seats + pull * np.eye(len(strengths))
        strengths += np.linalg.solve(curvature, seats.T @ (scores - chances) - pull * strengths)
    return NEWCOMER.mu + ODDS_SCALE * np.insert(strengths, anchor, 0)


def measure(game: str) -> dict[str, dict[str, Any]]:
    matches, anchor = [play(game, match) for match in MATCHES[game]], levels(game).index(ANCHOR)
    rng = np.random.default_rng(0)
    resampled = [
        fit([sets[i] for sets in matches for i in rng.choice(len(sets), len(sets))], anchor)
        for _ in range(RESAMPLES)
    ]
    ratings = fit([one for sets in matches for one in sets], anchor)
    print(f"{game}: {sum(match.games for match in MATCHES[game])} games, with 95% intervals")
    lows, highs = np.percentile(resampled, [2.5, 97.5], axis=0)
    for level, rating, low, high in zip(levels(game), ratings, lows, highs, strict=True):
        print(f"  {level:8}{rating:5.0f} [{low:.0f}, {high:.0f}]")
    return {
        level: {"rating": round(rating), "version": level_module(game, level).VERSION}
        for level, rating in zip(levels(game), ratings, strict=True)
    }


if __name__ == "__main__":
    for name in sys.argv[1:] or MATCHES:
        measured = measure(name)
        known = json.loads(BOT_RATINGS.read_bytes()) | {name: measured}
        BOT_RATINGS.write_text(json.dumps(known, indent=1) + "\n", encoding="utf-8")
