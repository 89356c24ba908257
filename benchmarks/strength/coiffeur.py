"""The strength of the Coiffeur bots, their thinking times and their memory.

    python benchmarks/strength/coiffeur.py [WORD ...] [--scale 4] [--seconds 400]

Runs the rows whose name has one of the words, or all. A stopped run resumes from --folder. The
seed is one that no training or tuning uses. Each figure is the first bot's, with its 95% interval.
"""

import argparse
import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from math import inf
from multiprocessing import get_context
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from released import released_bot

import beiz
from beiz.bots import view_seed
from beiz.bots.coiffeur.expert import BUDGET
from beiz.bots.coiffeur.search.player import appraise_with
from beiz.games.chance import Source
from beiz.games.coiffeur.contracts import GUSTAVS, MISERE_VARIANTS, SLALOMS, TUOS
from beiz.lab import arena

SEED = "benchmark"
BASELINE = "beiz.lab.coiffeur.baseline:baseline"
BOOK_DECLARING = "beiz.lab.coiffeur.baseline:book_declaring"
RELEASED = released_bot("coiffeur", "expert")
NO_NET = f"{__file__}:without_net"
WHOLE = "beiz.lab.coiffeur.ablations:player"


class Row(NamedTuple):
    """A match. With `cards_only`, its games are single deals that `book` declares for all."""

    bots: list[str]
    games: int
    target: str
    preset: str = "teams"
    cards_only: bool = False
    contracts: tuple[str, ...] = ()  # the only ones on the slate, in place of the preset's


SPECIAL = {"slalom": SLALOMS, "gustav": GUSTAVS, "tuo": TUOS, "misere": ("misere",)}
ROWS = {
    "released-cards": Row(["expert", RELEASED], 1600, "51.5% of card points", cards_only=True),
    "released-teams": Row(["expert", RELEASED], 100, "wins 60%"),
    "released-three": Row(["expert", RELEASED, RELEASED], 60, "wins 42%", preset="three"),
    "released-four": Row(["expert", *[RELEASED] * 3], 400, "25%", preset="four", cards_only=True),
    "beside-book": Row(["expert+book", f"{RELEASED}+book"], 1000, "over 50%", cards_only=True),
    **{
        f"special-{name}": Row(["expert", RELEASED], 200, "50%", cards_only=True, contracts=each)
        for name, each in SPECIAL.items()
    },
    # The release cannot play these, so its method stands in for it.
    **{
        f"variant-{name}": Row(["expert", NO_NET], 200, "50%", cards_only=True, contracts=(name,))
        for name in MISERE_VARIANTS
    },
    "baseline-cards": Row(["expert", BASELINE], 1000, "56% of card points", cards_only=True),
    "baseline-teams": Row(["expert", BASELINE], 100, "wins 75%"),
    "book-declaring": Row(["expert", BOOK_DECLARING], 100, "wins 70%"),
    "baseline-three": Row(["expert", BASELINE, BASELINE], 102, "wins 55%", preset="three"),
    "ladder-expert": Row(["expert", "club"], 120, "wins 65%"),
    "ladder-club": Row(["club", "book"], 100, "wins 65%"),
    "ladder-book": Row(["book", "random"], 100, "wins 90%"),
    "yardstick": Row([BASELINE, "random"], 400, "about 68% of card points", cards_only=True),
    "without-beliefs": Row([WHOLE, WHOLE + "(beliefs=False)"], 2000, "a gain", cards_only=True),
    "without-solver": Row([WHOLE, WHOLE + "(solver=False)"], 2000, "a gain", cards_only=True),
    "with-net": Row([WHOLE + "(net=True)", WHOLE], 2000, "a gain", cards_only=True),
    "without-slate": Row([WHOLE, WHOLE + "(slate=False)"], 100, "a gain"),
}


def without_net(seed: str) -> Callable[[Any], str]:
    """`expert`'s search by the tables alone, as an entrant."""
    budget, source = replace(BUDGET, net=False), Source(seed)
    return lambda view: appraise_with(budget, view, view_seed(source, view))[0].action


def shown(figure: dict[str, Any], form: str) -> str:
    low, high = figure["interval"] or (-inf, inf)
    return f"{figure['mean']:{form}} [{low:{form}}, {high:{form}}]"


def measure(row: Row, checkpoint: Path, scale: float, seconds: float, workers: int | None) -> str:
    rows = {"rows": [{"id": "only", "contracts": list(row.contracts)}]} if row.contracts else {}
    match = arena.run(
        "coiffeur",
        row.bots,
        games=max(round(row.games * scale), 1),
        seed=SEED,
        rules={"preset": row.preset} | rows,
        deals=1 if row.cards_only else None,
        declarer="book" if row.cards_only else None,
        checkpoint=checkpoint,
        seconds=seconds,
        workers=workers,
    )
    bot, thinking = match["bots"][0], match["thinking"][0]
    if row.cards_only:
        line = f"{shown(bot['per_deal']['point_share'], '.2%')} of card points"
        line += f" in {match['deals']} deals"
    else:
        wins = {"mean": bot["win_rate"], "interval": bot["interval"]}
        line = f"wins {shown(wins, '.1%')} of {match['games']} games"
        line += f", ahead by {shown(bot['score_difference'], '+.1f')}"
    mean, most = (1000 * thinking[figure] for figure in ("mean", "p99"))
    return f"{line} (target: {row.target}); {mean:.1f} ms a move, 99%: {most:.0f} ms"


def peak_megabytes() -> float:
    """This process's largest size once `expert` has played some deals at each seating."""
    bot = beiz.bot("expert", seed=1)
    for preset in ("three", "teams-12", "four"):
        game = beiz.new_game("coiffeur", preset=preset, seed=1)
        while game.to_act is not None and game.deals_finished < 4:
            game.play(bot.choose(game.view(game.to_act)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", nargs="*", help=", ".join([*ROWS, "memory"]))
    parser.add_argument("--scale", type=float, default=1, help="times as many games")
    parser.add_argument("--seconds", type=float, default=inf, help="pause after so long")
    parser.add_argument("--workers", type=int, help="default: every core")
    folder = Path(__file__).parents[1] / ".checkpoints/coiffeur"
    parser.add_argument("--folder", type=Path, default=folder)
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    end = monotonic() + asked.seconds

    def is_due(name: str) -> bool:
        return monotonic() < end and any(word in name for word in asked.words or [""])

    if is_due("memory"):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            peak = fresh.submit(peak_megabytes).result()
        print(f"memory: {peak:.0f} MB (target: under 500)", flush=True)
    for name, row in ROWS.items():
        if is_due(name):
            checkpoint = asked.folder / f"{name}.jsonl"
            line = measure(row, checkpoint, asked.scale, end - monotonic(), asked.workers)
            print(f"{name}: {line}", flush=True)


if __name__ == "__main__":
    main()
