"""A match's win rates, and its score differences or ratings, as a picture."""

from pathlib import Path
from textwrap import fill
from typing import Any

from beiz.games.checks import one_of
from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import Json
from beiz.i18n import _
from beiz.lab.arena.report import ranking
from beiz.lab.extra import require

FORMATS = (".png", ".svg", ".pdf")
_COLOUR = "#1d5c3f"


def check(file: Path) -> None:
    """Raise if the plot could not be written. Call this before a long match."""
    one_of("--plot", file.suffix.lower(), FORMATS)
    if file.is_dir() or not file.parent.is_dir():
        raise BadOption("The plot cannot be written to {file}.", file=quoted(str(file)))
    require("matplotlib.figure")


def draw(match: Json, file: Path) -> None:
    """Write each bot's two figures, with their intervals, to `file`."""
    check(file)
    bots, is_round_robin = match["bots"], match.get("round_robin")
    if is_round_robin:
        bots = [bots[bot] for bot in ranking(bots)]
    size = (9, 1.6 + 0.5 * len(bots))
    figure = require("matplotlib.figure").Figure(figsize=size, layout="constrained")
    wins, scores = figure.subplots(1, 2, sharey=True)
    rates = [{"mean": bot["win_rate"], "interval": bot["interval"]} for bot in bots]
    fair_share = 1 / (2 if is_round_robin else len(bots))
    _dots(wins, rates, fair_share, _("Games won (dashed: a fair share)"))
    wins.set_xlim(-0.02, 1.02)
    wins.xaxis.set_major_formatter("{x:.0%}")
    if is_round_robin:
        _dots(scores, [bot["rating"] for bot in bots], 0, _("Elo (dashed: the mean of all)"))
    else:
        differences = [bot["score_difference"] for bot in bots]
        _dots(scores, differences, 0, _("Score less the others' mean"))
    wins.set_yticks(range(len(bots)), [fill(bot["name"], 32) for bot in bots], parse_math=False)
    wins.set_ylim(len(bots) - 0.5, -0.5)
    title = _("{game}: {games} games, 95% intervals", game=match["game"], games=match["games"])
    figure.suptitle(title)
    figure.savefig(file, dpi=150)


def _dots(axes: Any, figures: list[Json], level: float, label: str) -> None:
    axes.axvline(level, color="grey", linestyle="--", linewidth=1)
    for line, figure in enumerate(figures):
        if figure["interval"]:
            axes.hlines(line, *figure["interval"], color=_COLOUR, linewidth=2)
        axes.plot(figure["mean"], line, "o", color=_COLOUR)
    axes.set_xlabel(label)
    axes.spines[["top", "right"]].set_visible(False)
