"""Adding up a match's games, set by set and in constant memory."""

from collections import defaultdict

from beiz.games.interfaces import Json
from beiz.lab.arena.intervals import Rate
from beiz.lab.arena.match import Outcome
from beiz.lab.arena.move_times import MoveTimes


class Tally:
    """The figures of the sets that are complete. Games must be added in order."""

    def __init__(self, sides: int) -> None:
        self.sides = sides
        self.games = 0
        self.deals = 0
        self.thinking = [MoveTimes() for _ in range(sides)]
        self.illegal = [0] * (sides + 1)  # the declarer's come last
        self.last_share = 0.0  # the first bot's share of the wins in the latest set
        self._per_game: list[dict[str, Rate]] = [defaultdict(Rate) for _ in range(sides)]
        self._per_deal: list[dict[str, Rate]] = [defaultdict(Rate) for _ in range(sides)]
        self._set: list[Outcome] = []

    def add(self, outcome: Outcome) -> None:
        """Count the next game."""
        self._set.append(outcome)
        if len(self._set) == self.sides:
            self._close_set(self._set)
            self._set = []

    def figures(self) -> list[Json]:
        """Each bot's figures, with their 95% intervals."""
        return [self._figures(bot) for bot in range(self.sides)]

    def _figures(self, bot: int) -> Json:
        per_game, per_deal = self._per_game[bot], self._per_deal[bot]
        won = per_deal["won"]
        span = won.share_interval()
        return {
            "win_rate": per_game["wins"].mean,
            "interval": per_game["wins"].share_interval(),
            "score": _figure(per_game["score"]),
            "score_difference": _figure(per_game["difference"]),
            "per_deal": {name: _figure(rate) for name, rate in per_deal.items()}
            | {
                "won": {"mean": won.mean, "interval": span},
                "fair_shares": {
                    "mean": won.mean * self.sides,
                    "interval": [end * self.sides for end in span],
                },
            },
        }

    def _close_set(self, games: list[Outcome]) -> None:
        sides, deals = self.sides, sum(game["deals"] for game in games)
        self.games += sides
        self.deals += deals
        self.last_share = sum(game["wins"][0] for game in games) / sides
        for game in games:
            for place, count in enumerate(game.get("illegal", ())):
                self.illegal[place] += count
        scores = [sum(game["totals"][bot] for game in games) for bot in range(sides)]
        for bot, score in enumerate(scores):
            per_game = self._per_game[bot]
            per_game["wins"].add(sum(game["wins"][bot] for game in games), sides)
            per_game["score"].add(score, sides)
            per_game["difference"].add(score - (sum(scores) - score) / (sides - 1), sides)
            for name in games[0]["per_deal"]:
                amount = sum(game["per_deal"][name][bot] for game in games)
                self._per_deal[bot][name].add(amount, deals)
            for game in games:
                self.thinking[bot].merge(game["thinking"][bot])


def _figure(rate: Rate) -> Json:
    return {"mean": rate.mean, "interval": rate.interval()}
