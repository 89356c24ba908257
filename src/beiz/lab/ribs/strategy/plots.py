"""The strategy page's plots. Each takes the simulations, by table size."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from beiz.bots.ribs.kernels.conversion import pair_text
from beiz.bots.ribs.kernels.encoding import PAIRS, RANK_POINTS
from beiz.bots.ribs.kernels.state import CRACKED, MADE, Array
from beiz.lab.ribs.strategy.advice import fold
from beiz.lab.ribs.strategy.simulation import Estimate, Simulation, estimate, gain

Sizes = dict[int, Simulation]
_FEWEST_CASES = 100
_MARKERS = "os^"


def hand_worth(sizes: Sizes) -> Figure:
    plot, (by_aces, by_pictures) = _panels("", "fair shares of deals won")
    for marker, (players, simulation) in zip(_MARKERS, sizes.items(), strict=True):
        aces, pictures = (
            simulation.hands[..., 0],
            simulation.hands[..., RANK_POINTS[0] == 2].sum(axis=2),
        )
        for axes, cards in ((by_aces, aces), (by_pictures, pictures)):
            shares = {held: estimate(players * simulation.wins[cards == held]) for held in range(8)}
            _line(axes, shares, f"{players} players", marker)
    for axes, label in ((by_aces, "aces dealt"), (by_pictures, "kings, queens and jacks dealt")):
        axes.axhline(1, color="grey", linewidth=0.8)
        axes.set_xlabel(label)
        axes.locator_params(axis="x", integer=True)
    by_aces.legend()
    return plot


def bids(sizes: Sizes) -> Figure:
    plot, (won_at, made) = _panels("winning bid", "% of tricks")
    for marker, (players, simulation) in zip(_MARKERS, sizes.items(), strict=True):
        bid, outcome = simulation.ended["bids"], simulation.ended["outcomes"]
        levels = [level for level in np.unique(bid) if np.sum(bid == level) >= _FEWEST_CASES]
        often = {level: estimate(100 * (bid == level).ravel()) for level in levels}
        _line(won_at, often, f"{players} players", marker)
        _line(made, {at: estimate(100 * (outcome[bid == at] == MADE)) for at in levels}, "", marker)
    won_at.set_title("Where auctions end")
    made.set_title("How often that bid is made")
    won_at.legend()
    return plot


def ribs_laid(simulation: Simulation) -> tuple[Array, Array]:
    """The ribs of the first three tricks, where they are chosen, and whether each was cracked."""
    bidders = simulation.ended["bidders"][:, :3, None].astype(int)
    ribs = np.take_along_axis(simulation.laid[:, :3], bidders, axis=2)
    return ribs.ravel(), simulation.ended["outcomes"][:, :3].ravel() == CRACKED


def ribs(sizes: Sizes) -> Figure:
    plot = Figure(figsize=(8, 4.6), layout="constrained")
    for axes, players in zip(plot.subplots(1, len(sizes), sharex=True), sizes, strict=True):
        laid, cracked = ribs_laid(sizes[players])
        counts = np.bincount(laid, minlength=PAIRS)
        common = np.argsort(-counts, kind="stable")[:14]
        rows = np.arange(len(common))
        cracks = 100 * np.bincount(laid, cracked, PAIRS)[common] / np.maximum(1, counts[common])
        axes.barh(rows - 0.2, 100 * counts[common] / len(laid), 0.4, label="laid, % of ribs")
        axes.barh(rows + 0.2, cracks, 0.4, label="cracked, % of times laid")
        axes.set_yticks(rows, [pair_text(0, each).replace(" ", "-") for each in common])
        axes.invert_yaxis()
        axes.set_title(f"{players} players")
    plot.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return plot


def folds(sizes: Sizes) -> Figure:
    label = "points that the bid still lacks,\nfor each seat yet to answer (up to)"
    plot, panels = _panels(label, "a fold's gain, in % of deals won")
    edges = [-1, 0, 1, 1.5, 2, 2.5, 3, 4]
    for axes, title, tricks in zip(
        panels, ("First three tricks", "Last trick"), (slice(3), slice(3, 4)), strict=True
    ):
        for marker, (players, simulation) in zip(_MARKERS, sizes.items(), strict=True):
            answers = simulation.positions[:, tricks, 1].ravel()
            gains = {high: gain(answers, fold(low, high), 2500) for low, high in pairwise(edges)}
            percents = {at: Estimate(100 * a, 100 * b, n) for at, (a, b, n) in gains.items()}
            _line(axes, percents, f"{players} players", marker)
        axes.axhline(0, color="grey", linewidth=0.8)
        axes.set_title(title)
    panels[0].legend()
    return plot


def _panels(across: str, up: str) -> tuple[Figure, list[Axes]]:
    plot = Figure(figsize=(8, 3.6), layout="constrained")
    panels = list(plot.subplots(1, 2))
    for axes in panels:
        axes.set(xlabel=across, ylabel=up)
        axes.spines[["top", "right"]].set_visible(False)
    return plot, panels


def _line(axes: Axes, estimates: Mapping[Any, Estimate], label: str, marker: str) -> None:
    sure = {at: each for at, each in estimates.items() if each.cases >= _FEWEST_CASES}
    means, margins = [each.mean for each in sure.values()], [each.margin for each in sure.values()]
    axes.errorbar(list(sure), means, margins, label=label, marker=marker, markersize=4)
