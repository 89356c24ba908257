"""How many games a rating needs: its error on simulated players, whose strength is known.

    python benchmarks/strength/ratings.py

Strengths are normal around a newcomer's rating. A side's total is its players' strength plus luck,
with as much luck as the rating scale implies. Ribs totals are coarse, so that many are level.
"""

import math
import random
from statistics import fmean
from typing import NamedTuple

from beiz.games.interfaces import leaders
from beiz.tournaments.ratings import NEWCOMER, ODDS_SCALE, Rating, bot_rating, is_provisional, rate

PLAYERS = 600
SPREAD = 200
REPORTED = (0, 5, 10, 15, 20, 30, 50, 100)


class Setting(NamedTuple):
    seats: int
    sides: int
    bot: Rating | None = None  # on all the other seats
    grain: float = 1  # totals are rounded to this


SETTINGS = {
    "teams, drawn partners": Setting(4, 2),
    "teams, alone with club bots": Setting(4, 2, bot_rating("coiffeur", "club")),
    "three people": Setting(3, 3),
    "Ribs, five people": Setting(5, 5, grain=200),
    "Ribs, alone with club bots": Setting(5, 5, bot_rating("ribs", "club"), grain=200),
}


def play(
    setting: Setting, strengths: list[float], ratings: list[Rating], rng: random.Random
) -> list[Rating]:
    """One game of these people, with bots on the seats that are left."""
    bots = [setting.bot] * (setting.seats - len(ratings)) if setting.bot else []
    by_seat = strengths + [bot.mu for bot in bots]
    lucks = [-ODDS_SCALE * math.log(rng.expovariate(1)) for _ in range(setting.sides)]  # Gumbel
    totals = [
        round((sum(by_seat[side :: setting.sides]) + luck) / setting.grain)
        for side, luck in enumerate(lucks)
    ]
    return rate(ratings + bots, totals, leaders(totals))[: len(ratings)]


def simulate(setting: Setting, players: int, games: int) -> tuple[list[float], list[list[Rating]]]:
    """The true strengths, and everybody's rating after 0, 1, 2 … games."""
    rng = random.Random(0)
    strengths = [rng.gauss(NEWCOMER.mu, SPREAD) for _ in range(players)]
    course, size = [[NEWCOMER] * players], 1 if setting.bot else setting.seats
    for _ in range(games):
        ratings, order = list(course[-1]), rng.sample(range(players), players)
        for start in range(0, players, size):
            table = order[start : start + size]
            after = play(setting, [strengths[n] for n in table], [ratings[n] for n in table], rng)
            for number, rating in zip(table, after, strict=True):
                ratings[number] = rating
        course.append(ratings)
    return strengths, course


def error(strengths: list[float], ratings: list[Rating]) -> float:
    """The root mean square."""
    return math.sqrt(fmean((r.mu - s) ** 2 for s, r in zip(strengths, ratings, strict=True)))


if __name__ == "__main__":
    print(f"{'error after games':30}", *(f"{games:4}" for games in REPORTED), " when first settled")
    for name, setting in SETTINGS.items():
        strengths, course = simulate(setting, PLAYERS, max(REPORTED))
        settled = [
            next((r for n, r in enumerate(own) if not is_provisional(n, r.sigma)), own[-1])
            for own in zip(*course, strict=True)
        ]
        errors = (f"{error(strengths, course[games]):4.0f}" for games in REPORTED)
        claimed = fmean(rating.sigma for rating in settled)
        print(f"{name:30}", *errors, f" {error(strengths, settled):.0f}, claiming {claimed:.0f}")
