"""What a Coiffeur hint adds in the terminal: typical lines, and who probably holds what."""

from collections.abc import Sequence

from beiz.cli.terminal.hint import reason_text
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.games.interfaces import Json
from beiz.i18n import _

LINES_SHOWN = 3  # side by side in 80 columns


def choice_details(choice: Json, _hint: Json) -> list[str]:
    """For a declaration or a pass, the fact that can be counted from the hand."""
    is_card = choice["action"].startswith("play ")
    return [] if is_card or choice["fact"] == choice["reason"] else [reason_text(choice["fact"])]


def hint_details(view: CoiffeurTurn, hint: Json, names: Sequence[str]) -> list[str]:
    """A line of play for each of the best choices, and then the other hands."""
    text = ["", _("How it may go on, in one guess at the hands. [Your card], winner*, = points:")]
    lined = [each for each in hint["choices"] if each["shortlisted"] and each["line"]]
    columns = [_column(choice, view["seat"]) for choice in lined[:LINES_SHOWN]]
    text += [f"  {'   '.join(row)}".rstrip() for row in zip(*columns, strict=True)]
    if hint["holdings"]:
        text += ["", _("Who probably holds what, guessed from the play so far:")]
    for holding in hint["holdings"]:
        cards = ", ".join(f"{card} {share:.0%}" for card, share in holding["cards"].items())
        nothing = "" if holding["clues"] else _("Nothing stands out yet.")
        text.append(f"  {names[holding['seat']]}: {cards or nothing}")
        text += [f"    {reason_text(clue)}" for clue in holding["clues"]]
    return text


def _column(choice: Json, mover: int) -> list[str]:
    """The move, a trick in each row, and the points, all equally wide."""
    move, line = choice["action"].partition(" ")[2], choice["line"]
    rows = [move, *(_trick(trick, mover) for trick in line["tricks"]), f"= {line['points']}"]
    return [row.ljust(max(map(len, rows))) for row in rows]


def _trick(trick: Json, mover: int) -> str:
    def shown(turn: int, card: str) -> str:
        seat = (trick["leader"] + turn) % len(trick["cards"])
        return (f"[{card}]" if seat == mover else card) + ("*" if seat == trick["winner"] else "")

    return " ".join(shown(turn, card) for turn, card in enumerate(trick["cards"]))
