"""A match's figures as text for a terminal."""

from beiz.games.interfaces import Json
from beiz.i18n import _


def text(match: Json) -> str:
    """A column for each bot and a line for each figure; many bots get a block each."""
    bots = match["bots"]
    timings = match.get("thinking", [None] * len(bots))
    columns = [_column(bot, timing) for bot, timing in zip(bots, timings, strict=True)]
    heading = _(
        "{game}, {players} players, seed {seed}: {games} games, {deals} deals."
        " 95% intervals are in brackets.",
        **{key: match[key] for key in ("game", "players", "games", "deals")},
        seed=repr(match["seed"]),
    )
    blocks = [_block(columns[first : first + 3]) for first in range(0, len(columns), 3)]
    return "\n\n".join([heading, *blocks])


def _block(columns: list[dict[str, str]]) -> str:
    cells = [list(columns[0]), *(list(column.values()) for column in columns)]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in cells]
    return "\n".join("  ".join(line).rstrip() for line in zip(*padded, strict=True))


def _column(bot: Json, thinking: Json | None) -> dict[str, str]:
    per_deal = bot["per_deal"]
    figures = [
        (_("games won"), {"mean": bot["win_rate"], "interval": bot["interval"]}, ".1%"),
        (_("score a game"), bot["score"], ".2f"),
        (_("less the others'"), bot["score_difference"], "+.2f"),
        (_("deals won"), per_deal["won"], ".1%"),
        (_("in fair shares"), per_deal["fair_shares"], ".2f"),
        (_("points a deal"), per_deal["points"], ".2f"),
        (_("share of points"), per_deal.get("point_share"), ".1%"),
        (_("chips a deal"), per_deal.get("chips"), "+.2f"),
    ]
    column = {"": bot["name"]}
    column |= {label: _figure(figure, form) for label, figure, form in figures if figure}
    if thinking:
        column[_("CPU a move")] = _(
            "{mean} ms, 99%: {most} ms",
            mean=_milliseconds(thinking["mean"]),
            most=_milliseconds(thinking["p99"]),
        )
    return column


def _figure(figure: Json, form: str) -> str:
    mean = format(figure["mean"], form)
    if figure["interval"] is None:
        return mean
    low, high = figure["interval"]
    return f"{mean} [{low:{form}}, {high:{form}}]"


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:.{2 if seconds < 0.01 else 0}f}"
