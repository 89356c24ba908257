"""A match's figures as text for a terminal."""

from beiz.games.interfaces import Json
from beiz.i18n import _


def text(match: Json) -> str:
    """The tables that `beiz arena` prints for the result of `run`."""
    bots = match["bots"]
    timings = match.get("thinking", [None] * len(bots))
    heading = _(
        "{game}, {players} players, seed {seed}: {games} games, {deals} deals."
        " 95% intervals are in brackets.",
        **{key: match[key] for key in ("game", "players", "games", "deals")},
        seed=repr(match["seed"]),
    )
    if match.get("round_robin"):
        blocks = _round_robin(bots, timings)
    else:
        columns = [_column(bot) | _costs(bot, own) for bot, own in zip(bots, timings, strict=True)]
        blocks = [_block(columns[first : first + 3]) for first in range(0, len(columns), 3)]
    if illegal := (match.get("declarer") or {}).get("illegal_moves"):
        blocks.append(_("Illegal moves of the declarer: {count}", count=illegal))
    if "sprt" in match:
        blocks.append(_verdict(match["sprt"], bots[0]["name"]))
    return "\n\n".join([heading, *blocks])


def ranking(bots: list[Json]) -> list[int]:
    """The places of a round robin's bots in its list, the strongest first."""
    return sorted(range(len(bots)), key=lambda bot: -bots[bot]["rating"]["mean"])


def _round_robin(bots: list[Json], timings: list[Json | None]) -> list[str]:
    order = ranking(bots)
    lines = [
        {
            "": f"{rank} {bots[bot]['name']}",
            _("Elo"): _figure(bots[bot]["rating"], "+z.0f"),
            _("games won"): _share(bots[bot]),
            **_costs(bots[bot], timings[bot]),
        }
        for rank, bot in enumerate(order, 1)
    ]
    ratings = [[label, *(line[label] for line in lines)] for label in lines[0]]
    pairs = [[_("games won against"), *ratings[0][1:]]]
    for rank, other in enumerate(order, 1):
        shares = (bots[bot]["against"][other] for bot in order)
        pairs.append([str(rank), *(f"{each['win_rate']:.1%}" if each else "" for each in shares)])
    return [_aligned(ratings), _aligned(pairs)]


def _verdict(test: Json, name: str) -> str:
    low, high = (f"{elo:g}" for elo in test["elo"])
    if test["accepted"]:
        this, that = (high, low) if test["accepted"] == "high" else (low, high)
        template = "the lead of {name} is nearer to {this} Elo than to {that}."
        verdict = _(template, name=name, this=this, that=that)
    else:
        verdict = _("no answer yet between {low} and {high} Elo.", low=low, high=high)
    return _(
        "Sequential test: {verdict} The log-likelihood ratio is {ratio}, and ±{bound} decides.",
        verdict=verdict,
        ratio=f"{test['llr']:+.2f}",
        bound=f"{test['bounds'][1]:.2f}",
    )


def _block(columns: list[dict[str, str]]) -> str:
    return _aligned([list(columns[0]), *(list(column.values()) for column in columns)])


def _aligned(columns: list[list[str]]) -> str:
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    return "\n".join("  ".join(line).rstrip() for line in zip(*padded, strict=True))


def _column(bot: Json) -> dict[str, str]:
    per_deal = bot["per_deal"]
    figures = [
        (_("score a game"), bot["score"], ".2f"),
        (_("less the others'"), bot["score_difference"], "+.2f"),
        (_("deals won"), per_deal["won"], ".1%"),
        (_("in fair shares"), per_deal["fair_shares"], ".2f"),
        (_("points a deal"), per_deal["points"], ".2f"),
        (_("share of points"), per_deal.get("point_share"), ".1%"),
        (_("chips a deal"), per_deal.get("chips"), "+.2f"),
    ]
    column = {"": bot["name"], _("games won"): _share(bot)}
    return column | {label: _figure(figure, form) for label, figure, form in figures if figure}


def _costs(bot: Json, thinking: Json | None) -> dict[str, str]:
    column = {}
    if "illegal_moves" in bot:
        column[_("illegal moves")] = _(
            "{count} of {moves}", count=bot["illegal_moves"], moves=bot["moves"]
        )
    if thinking:
        column[_("CPU a move")] = _(
            "{mean} ms, 99%: {most} ms",
            mean=_milliseconds(thinking["mean"]),
            most=_milliseconds(thinking["p99"]),
        )
    return column


def _share(wins: Json) -> str:
    return _figure({"mean": wins["win_rate"], "interval": wins["interval"]}, ".1%")


def _figure(figure: Json, form: str) -> str:
    mean = format(figure["mean"], form)
    if figure["interval"] is None:
        return mean
    low, high = figure["interval"]
    return f"{mean} [{low:{form}}, {high:{form}}]"


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:.{2 if seconds < 0.01 else 0}f}"
