"""`expert` against OpenSpiel's own IS-MCTS bot, on single duplicate deals of both games.

IS-MCTS searches one deal and cannot weigh a slate, so in Coiffeur `book` declares for both teams
and only the card play is compared: read the share of points. In Ribs it sits among three experts:
read the fair shares.
"""

import argparse
from pathlib import Path

from beiz.lab import arena
from beiz.lab.arena import report

SEED = 82_027


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, default=100, help="for each move of IS-MCTS")
    parser.add_argument("--games", type=int, default=40, help="single deals, in each game")
    parser.add_argument("--seconds", type=float, help="end each match after this long")
    parser.add_argument("--checkpoints", type=Path, help="a folder to resume from")
    given = parser.parse_args()
    peer = f"beiz.lab.spiel.ismcts:bot(simulations={given.simulations})"
    tables = {"coiffeur": ([peer, "expert"], "book"), "ribs": ([peer, *["expert"] * 3], None)}
    for game, (bots, declarer) in tables.items():
        match = arena.run(
            game,
            bots,
            games=given.games,
            seed=SEED,
            deals=1,
            declarer=declarer,
            seconds=given.seconds,
            checkpoint=given.checkpoints and given.checkpoints / f"ismcts-{game}.jsonl",
        )
        print(report.text(match), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
