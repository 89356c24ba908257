"""Coiffeur in the terminal. This module has the flags for its rule options.

The folder may import `cli.terminal.console`, `beiz.i18n` and `beiz.games`.
"""

from typing import Annotated, Any

from typer import Option


def rule_flags(
    preset: Annotated[
        str | None,
        Option(help="three, teams, four, teams-10, teams-12, three-10, three-short, teams-short."),
    ] = None,
    teams: Annotated[bool | None, Option(help="Four play in two teams, or each alone.")] = None,
    rows: Annotated[
        str | None,
        Option(
            help="Your own slate, as ID:FACTOR:CONTRACT+CONTRACT:NAME with commas between. Only"
            " the id is needed: bells,slalom:2,red:3:roses+bells:Reds. A JSON list works too."
        ),
    ] = None,
    scoring: Annotated[str | None, Option(help="marks or points.")] = None,
    rounding: Annotated[str | None, Option(help="tens-down, tens-nearest or none.")] = None,
    match_points: Annotated[
        int | None, Option(help="What a match counts, from 157 to 500.")
    ] = None,
    match_bonus: Annotated[int | None, Option(help="Written points added for each match.")] = None,
    no_trick_penalty: Annotated[
        int | None, Option(help="Written points taken off a declarer who takes no trick.")
    ] = None,
    six_eleven: Annotated[
        bool | None, Option(help="Bottom-up, a 6 counts 11 and an ace nothing.")
    ] = None,
    must_trump: Annotated[bool | None, Option(help="Who cannot follow suit must trump.")] = None,
    gustav_switch: Annotated[int | None, Option(help="The tricks before Gustav turns.")] = None,
) -> dict[str, Any]:
    """Coiffeur-Schieber Jass, for three or four."""
    return {**locals(), "rows": None if rows is None else _read_rows(rows)}


def _read_rows(text: str) -> Any:
    if text.lstrip().startswith("["):
        from beiz.games.records import parse_json

        return parse_json(text.encode(errors="replace"))
    rows = []
    for row in text.split(","):
        row_id, factor, contracts, name = [*map(str.strip, row.split(":", 3)), "", "", ""][:4]
        number = int(factor) if factor.isdecimal() and len(factor) < 10 else factor or 1
        allowed = contracts.split("+") if contracts else None
        rows.append({"id": row_id, "factor": number, "contracts": allowed, "name": name or None})
    return rows
