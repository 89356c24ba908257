"""Draws the plots of `ribs-strategy.md` anew, and rewrites its tables."""

import argparse
import re
from pathlib import Path

import numpy as np

from beiz.bots.ribs.kernels.encoding import HIGH, LOW, SAFE
from beiz.bots.ribs.kernels.state import CRACKED, MADE
from beiz.games.ribs.cards import INDEX
from beiz.lab.ribs.strategy import plots
from beiz.lab.ribs.strategy.advice import experiments
from beiz.lab.ribs.strategy.simulation import Estimate, Simulation, simulate

SIZES = (4, 6, 10)
SEED = 2026


def habits(simulation: Simulation) -> dict[str, str]:
    """The rows of the page's first table, for one table size."""
    ended, laid = simulation.ended, simulation.laid
    ribs = np.take_along_axis(laid, ended["bidders"][..., None].astype(int), axis=2)
    answers = (laid >= 0) & (np.arange(laid.shape[2]) != ended["bidders"][..., None])
    low_ace = answers & (HIGH[laid] == 0) & (LOW[laid] >= INDEX["10"]) & (HIGH[ribs] > 0)
    made = ended["outcomes"] == MADE
    winning = np.take_along_axis(simulation.wins, ended["bidders"].astype(int), axis=1)
    return {
        "usual winning bid (median)": f"{np.median(ended['bids']):.0f}",
        "bids made": f"{made.mean():.0%}",
        "ribs cracked": f"{np.mean(ended['outcomes'] == CRACKED):.0%}",
        "a bidder who makes it wins the deal": f"{winning[made].mean():.0%}",
        "ribs with an ace": f"{np.mean(HIGH[ribs] == 0):.0%}",
        "ace and low card safe from aceless ribs": f"{SAFE[ribs, laid][low_ace].mean():.0%}",
        "players who use their fold": f"{np.mean((laid < 0).any(axis=1)):.0%}",
    }


def verdict(gain: Estimate) -> str:
    """A gain in percentage points, in bold if its interval excludes zero."""
    text = f"{100 * gain.mean:+.1f} ± {100 * gain.margin:.1f}"
    return f"**{text}**" if abs(gain.mean) > gain.margin else text


def table(columns: dict[int, dict[str, str]]) -> str:
    rows = [["", *(f"{players} players" for players in columns)], ["---"] * (1 + len(columns))]
    rows += [[label, *(each[label] for each in columns.values())] for label in columns[SIZES[0]]]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def publish(docs: Path, deals: int) -> None:
    page = docs / "ribs-strategy.md"
    text = page.read_text(encoding="utf-8")
    sizes = {players: simulate(players, deals, SEED) for players in SIZES}
    (docs / "images").mkdir(exist_ok=True)
    for draw in (plots.hand_worth, plots.bids, plots.ribs, plots.folds):
        draw(sizes).savefig(
            docs / "images" / f"ribs-{draw.__name__.replace('_', '-')}.png", dpi=110
        )
    tables = {
        "habits": {players: habits(simulation) for players, simulation in sizes.items()},
        "advice": {
            players: {claim: verdict(gain) for claim, gain in experiments(simulation)}
            for players, simulation in sizes.items()
        },
    }
    for name, columns in tables.items():
        text = re.sub(rf"(<!-- {name} -->\n\n)(\|.*\n)*", rf"\g<1>{table(columns)}", text)
    page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("docs", type=Path, help="the folder that holds the page")
    parser.add_argument("--deals", type=int, default=12_000, help="at each table size")
    publish(**vars(parser.parse_args()))
