"""Ribs in the terminal. This module has the flags for its rule options.

The folder may import `cli.terminal.console`, `beiz.i18n` and `beiz.games`.
"""

from typing import Annotated, Any

from typer import Option


def rule_flags(
    target: Annotated[int | None, Option(help="The games that win the match. Default: 5.")] = None,
    folding: Annotated[bool | None, Option(help="Each may fold once a deal. Default: on.")] = None,
    open_last_trick: Annotated[bool | None, Option(help="The fourth trick is face up.")] = None,
    bid_step: Annotated[int | None, Option(help="Bids go up by 1 or 2.")] = None,
    lemons: Annotated[str | None, Option(help="off, ten or three.")] = None,
    chips: Annotated[bool | None, Option(help="Play for chips, not for games.")] = None,
    big_stake: Annotated[int | None, Option(help="Paid before each deal. Default: 10.")] = None,
    small_stake: Annotated[int | None, Option(help="Paid for a bid or fold. Default: 1.")] = None,
    fold_fee: Annotated[bool | None, Option(help="A fold costs a stake. Default: on.")] = None,
    chip_deals: Annotated[
        int | None, Option(help="The deals of a match for chips. Default: one for each player.")
    ] = None,
) -> dict[str, Any]:
    """Ribs, for four to ten."""
    return dict(locals())
