"""The strength of the Ribs bots: one bot among copies of another, on duplicate single deals.

    python benchmarks/strength/ribs.py [WORD ...] [--scale 4] [--seconds 400]

Runs the rows whose name starts with one of the words, or all. A stopped run resumes from
--folder, where the best response is also trained. No training or tuning uses the seed.
"""

import argparse
from hashlib import sha256
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from released import released_bot

from beiz.bots.ribs.network.weights import shipped_net
from beiz.lab import arena
from beiz.lab.ribs.exploit import best_response

SEED = "published-2"
STYLES = "beiz.lab.ribs.styles:"
POLICY = STYLES + "policy"
BASELINE = "beiz.lab.ribs.baseline:flat"
RELEASED, RESPONSE = "the released expert", "a best response"


class Row(NamedTuple):
    lone: str
    others: str
    players: int
    deals: int
    target: str
    rules: dict[str, Any] | None = None


ROWS = {
    "released-4": Row("expert", RELEASED, 4, 840, "1.1"),
    "released-6": Row("expert", RELEASED, 6, 678, "1.1"),
    "baseline-4": Row("expert", BASELINE, 4, 2400, "1.6"),
    "baseline-6": Row("expert", BASELINE, 6, 300, "1.82"),
    "baseline-10": Row("expert", BASELINE, 10, 180, "2.23"),
    "lemons-6": Row("expert", BASELINE, 6, 300, "1.61", {"lemons": "ten"}),
    "chips-6": Row("expert", BASELINE, 6, 150, "1.93", {"chips": True}),
    "points-6": Row("expert", BASELINE + "(by_points=True)", 6, 300, "1.4"),
    "club-6": Row("expert", "club", 6, 540, "1.25"),
    "book-6": Row("club", "book", 6, 180, "1.4"),
    "random-6": Row("book", "random", 6, 1200, "2"),
    **{
        f"style-{style}-6": Row("expert", STYLES + style, 6, deals, "2")
        for style, deals in (("timid", 60), ("reckless", 96), ("highest_ribs", 96))
    },
    **{
        f"fixed-{habit}-4": Row(STYLES + habit, POLICY, 4, 400, "at most 1.2")
        for habit in ("always_outbid", "never_bid", "guess_ace_king")
    },
    "response-4": Row(RESPONSE, POLICY, 4, 1200, "at most 1.2"),
}


def shown(figure: dict[str, Any], form: str = ".2f") -> str:
    low, high = figure["interval"] or (-inf, inf)
    return f"{figure['mean']:{form}} [{low:{form}}, {high:{form}}]"


def measure(
    name: str, row: Row, folder: Path, scale: float, end: float, workers: int | None
) -> str:
    lone, others = row.lone, row.others
    if others == RELEASED:
        others = released_bot("ribs", "expert")
    if lone == RESPONSE:
        weights = folder / f"response-{row.players}.npz"
        if not best_response(weights, row.players, mixed=True, seconds=end - monotonic()):
            return "still training"
        lone = f"beiz.lab.ribs.exploit:exploiter(weights={str(weights)!r}, mixed=True)"
    match = arena.run(
        "ribs",
        [lone] + [others] * (row.players - 1),
        games=round(row.deals * scale),
        deals=1,
        seed=SEED,
        rules={"target": 1} | (row.rules or {}),
        checkpoint=folder / f"{name}.jsonl",
        seconds=end - monotonic(),
        workers=workers,
    )
    per_deal, thinking = match["bots"][0]["per_deal"], match["thinking"][0]
    line = f"{shown(per_deal['fair_shares'])} fair shares in {match['deals']} deals"
    if "chips" in per_deal:
        line += f", {shown(per_deal['chips'], '+.1f')} chips a deal"
    line += f" (target {row.target})"
    return f"{line}; {1000 * thinking['mean']:.1f} ms a move, 99%: {1000 * thinking['p99']:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", nargs="*", help=", ".join(ROWS))
    parser.add_argument("--scale", type=float, default=1, help="times as many deals")
    parser.add_argument("--seconds", type=float, default=inf, help="pause after so long")
    parser.add_argument("--workers", type=int, help="the most processes")
    parser.add_argument(
        "--folder", type=Path, default=Path(__file__).parents[1] / ".checkpoints/ribs"
    )
    asked = parser.parse_args()
    # New weights get a new folder, so that no game of the old ones is counted.
    weights = sha256(b"".join(shipped_net(level).tobytes() for level in ("club", "expert")))
    folder = asked.folder / weights.hexdigest()[:12]
    folder.mkdir(parents=True, exist_ok=True)
    end = monotonic() + asked.seconds
    for name, row in ROWS.items():
        if monotonic() < end and any(name.startswith(word) for word in asked.words or [""]):
            line = measure(name, row, folder, asked.scale, end, asked.workers)
            print(f"{name}: {line}", flush=True)


if __name__ == "__main__":
    main()
