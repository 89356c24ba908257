"""A round robin: which tables it has, and the ratings that its games give.

The model is Bradley, Terry and Luce's: a side wins in proportion to its strength. All tables of a
round play the same cards, so a round is one observation, and the intervals come from the scatter
between rounds (the sandwich estimator).
"""

from collections import defaultdict
from itertools import combinations
from math import log

import numpy as np
from numpy.typing import NDArray

from beiz.games.interfaces import Json
from beiz.lab.arena.intervals import Rate, student_t
from beiz.lab.arena.match import Lineup, Outcome
from beiz.lab.arena.move_times import MoveTimes

Floats = NDArray[np.float64]

_ELO = 400 / log(10)
_MAX_STEPS = 100


def lineups(bots: int, sides: int) -> tuple[Lineup, ...]:
    """Each pair of bots shares a table in halves. With an odd side, each has that side once."""
    halves = sorted({sides // 2, sides - sides // 2})
    return tuple(
        (one,) * half + (other,) * (sides - half)
        for one, other in combinations(range(bots), 2)
        for half in halves
    )


class RoundRobinTally:
    """The figures of the rounds that are complete. Games must be added in order."""

    def __init__(self, bots: int, tables: tuple[Lineup, ...]) -> None:
        self.games = 0
        self.deals = 0
        self.thinking = [MoveTimes() for _ in range(bots)]
        self.illegal = [0] * (bots + 1)  # the declarer's come last
        self._bots = bots
        self._tables = [lineup for lineup in tables for _ in lineup]  # by game of a round
        self._sides_held = np.array([np.bincount(lineup, minlength=bots) for lineup in tables])
        self._round: list[Outcome] = []
        self._wins = [Rate() for _ in range(bots)]
        self._against: dict[tuple[int, int], Rate] = defaultdict(Rate)
        self._products = np.zeros((bots, bots))  # of each two bots' wins, summed over rounds

    def add(self, outcome: Outcome) -> None:
        """Count the next game."""
        self._round.append(outcome)
        if len(self._round) == len(self._tables):
            self._close_round()
            self._round = []

    def figures(self) -> list[Json]:
        """Each bot's rating and share of wins, in all and against each other bot."""
        ratings = self._ratings()
        return [
            {
                "rating": ratings[bot],
                **_share(self._wins[bot]),
                "against": [
                    None if other == bot else _share(self._against[bot, other])
                    for other in range(self._bots)
                ],
            }
            for bot in range(self._bots)
        ]

    def _close_round(self) -> None:
        bots = self._bots
        wins = np.zeros((bots, bots))  # of the row's bot, at its tables with the column's
        for lineup, game in zip(self._tables, self._round, strict=True):
            self.deals += game["deals"]
            for place, bot in enumerate(lineup):
                wins[bot, lineup[0] + lineup[-1] - bot] += game["wins"][place]
                self.thinking[bot].merge(game["thinking"][place])
            for bot, count in zip((*lineup, bots), game.get("illegal", ()), strict=False):
                self.illegal[bot] += count
        self.games += len(self._round)
        games_a_pair = len(self._round) // (bots * (bots - 1) // 2)
        for bot in range(bots):
            self._wins[bot].add(float(wins[bot].sum()), games_a_pair * (bots - 1))
            for other in set(range(bots)) - {bot}:
                self._against[bot, other].add(float(wins[bot, other]), games_a_pair)
        self._products += np.outer(wins.sum(axis=1), wins.sum(axis=1))

    def _ratings(self) -> list[Json]:
        """In Elo, around a mean of 0."""
        rounds, wins = self._wins[0].sets, np.array([rate.amount for rate in self._wins])
        # Each bot gets one more game, shared evenly, so that a clean sweep has a finite rating.
        shared = self._bots / 2 / len(self._sides_held)
        games = self.games / len(self._sides_held) + shared
        strengths = np.zeros(self._bots)
        even_wins, even_scatter = self._expected(strengths, shared)
        for _ in range(_MAX_STEPS):  # Newton's method
            expected, information = self._expected(strengths, games)
            inverse = np.linalg.inv(information + 1) - 1 / self._bots**2  # for a fixed mean
            step = inverse @ (wins + even_wins - expected)
            strengths += step / max(1, abs(step).max())
            if abs(step).max() < 1e-9:
                break
        ratings = [round(_ELO * float(strength), 6) + 0 for strength in strengths]
        if rounds == 1:
            return [{"mean": rating, "interval": None} for rating in ratings]
        scatter = (self._products - np.outer(wins, wins) / rounds) * rounds / (rounds - 1)
        errors = np.sqrt(np.diag(inverse @ (scatter + 2 * even_scatter) @ inverse))
        widths = [round(_ELO * student_t(rounds - 1) * float(error), 6) for error in errors]
        return [
            {"mean": rating, "interval": [rating - width, rating + width]}
            for rating, width in zip(ratings, widths, strict=True)
        ]

    def _expected(self, strengths: Floats, games: float) -> tuple[Floats, Floats]:
        """The mean and covariance of the bots' wins, in so many games at each table."""
        chances = self._sides_held * np.exp(strengths)
        chances /= chances.sum(axis=1, keepdims=True)
        mean = chances.sum(axis=0)
        return games * mean, games * (np.diag(mean) - chances.T @ chances)


def _share(wins: Rate) -> Json:
    return {"win_rate": wins.mean, "interval": wins.share_interval()}
