"""How often people and bots keep Coiffeur's conventions, in the positions of real deals.

    python benchmarks/strength/conventions.py DEALS.jsonl.gz [BOT ...] [--deals 600]

The file holds one deal a line in jass-kit's format. A card counts if it keeps or breaks a
convention that leaves a choice. Each bot is asked wherever a person had that choice.
"""

import argparse
import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import beiz
from beiz.bots.coiffeur.conventions import Convention, conventions_in
from beiz.games.coiffeur.jasskit import as_record
from beiz.lab.arena.intervals import Rate


def turns(log: Any) -> Iterator[tuple[Any, str]]:
    """Each view in which a card was played, and the action."""
    record = as_record(log)
    (deal,) = record["deals"]
    game = beiz.load(record | {"deals": [deal | {"actions": []}]}, seed=0)
    for action in deal["actions"]:
        if action.startswith("play"):
            yield game.view(game.to_act), action
        game.play(action)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("bots", nargs="*")
    parser.add_argument("--deals", type=int, default=600)
    asked = parser.parse_args()
    bots = {name: beiz.bot(name, seed="benchmark") for name in asked.bots}
    kept: defaultdict[tuple[Convention, str], Rate] = defaultdict(Rate)
    with gzip.open(asked.file, "rt", encoding="utf-8") as lines:
        for line in islice(lines, asked.deals):
            for view, action in turns(json.loads(line)):
                if not (conventions := conventions_in(view)):
                    continue
                actions = {"people": action} | {name: bots[name].choose(view) for name in bots}
                for name, chosen in actions.items():
                    card = chosen.removeprefix("play ")
                    for convention, cards in conventions.items():
                        if card in cards.keeps | cards.breaks:
                            kept[convention, name].add(card in cards.keeps, 1)
    for (convention, name), rate in sorted(kept.items()):
        low, high = rate.share_interval()
        print(f"{convention}, {name}: {rate.mean:.1%} [{low:.1%}, {high:.1%}] of {rate.trials}")


if __name__ == "__main__":
    main()
