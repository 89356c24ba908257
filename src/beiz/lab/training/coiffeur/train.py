"""Teach `club` and `expert` by self-play: `python -m beiz.lab.training.coiffeur.train`.

It trains the tables, and with `--net` then the net, which builds on them.
"""

import argparse
import sys
from pathlib import Path

from beiz.bots.coiffeur.learned import tables
from beiz.bots.coiffeur.network import weights
from beiz.games.errors import BeizError
from beiz.lab.training.checkpoints import require_torch
from beiz.lab.training.coiffeur.train_tables import STOPPED, train_tables


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Teach the Coiffeur bots by self-play.")
    add = parser.add_argument
    add("--deals", type=int, default=1_200_000, help="for two teams; others fewer")
    add("--rounds", type=int, default=10)
    add("--seed", type=int, default=1)
    add("--checkpoints", type=Path, help="a folder in which to save and resume")
    add("--out", type=Path, default=tables.FILE, help="the tables; default: the bots' own file")
    add("--net", action="store_true", help="train the net too, which needs the train extra")
    add("--keep-tables", action="store_true", help="train only the net, on the bots' own tables")
    add("--lessons", type=int, help="for the net; default: 110 million")
    add("--net-out", type=Path, default=weights.FILE, help="the net; default: the bots' own file")
    return parser


def _train(options: argparse.Namespace) -> None:
    with_net = options.net or options.keep_tables
    if with_net:
        require_torch()
    if not options.keep_tables:
        train_tables(options.deals, options.rounds, options.seed, options.checkpoints, options.out)
        print(f"Wrote {options.out}")
    if with_net:
        from beiz.lab.training.coiffeur.train_net import train_net

        file = tables.FILE if options.keep_tables else options.out
        learned = {sides: tables.read_tables(file, sides) for sides in tables.SEATINGS}
        train_net(learned, options.lessons, options.seed, options.checkpoints, options.net_out)
        print(f"Wrote {options.net_out}")


def main(arguments: list[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if not 1 <= options.rounds <= options.deals:
        parser.error("there must be at least one round, and a deal for every round")
    if options.lessons is not None and options.lessons < 2:
        parser.error("there must be at least two lessons")
    try:
        for folder in filter(
            None, (options.checkpoints, options.out.parent, options.net_out.parent)
        ):
            folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot make the folder {error.filename}: {error.strerror}")
    try:
        _train(options)
    except BeizError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        print(STOPPED, file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
