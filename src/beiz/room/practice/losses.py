"""A player's loss a decision, game by game and theme by theme."""

from collections.abc import Sequence

from sqlalchemy import Connection

from beiz.coach.interfaces import THEMES
from beiz.games.interfaces import Json
from beiz.room.practice import review_store
from beiz.room.practice.review_store import Review

RECENT_GAMES = 5  # one game has too few decisions of a theme to show a trend


def by_game(connection: Connection, player: str) -> Json:
    found = {game: review_store.latest(connection, player, game) for game in THEMES.games}
    return {
        game: {"themes": THEMES.load(game).THEMES, "history": steps}
        for game, reviews in found.items()
        if (steps := history(reviews))
    }


def history(reviews: Sequence[Review]) -> list[Json]:
    """A step for each review with a decision. `recent` pools it with the few before it."""
    counted = [review for review in reviews if review.losses]
    return [
        {
            "table": review.table_id,
            "at": review.played_at,
            "game": _means([review]),
            "recent": _means(counted[max(0, number + 1 - RECENT_GAMES) : number + 1]),
        }
        for number, review in enumerate(counted)
    ]


def _means(reviews: Sequence[Review]) -> Json:
    means = {}
    for theme in sorted({theme for review in reviews for theme in review.losses}):
        counts, lost = zip(*(each.losses.get(theme, (0, 0)) for each in reviews), strict=True)
        means[theme] = {"decisions": sum(counts), "loss": round(sum(lost) / sum(counts), 2)}
    return means
