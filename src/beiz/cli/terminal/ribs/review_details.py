"""The odds and the mix of a Ribs move in the terminal's review."""

from beiz.cli.terminal.ribs.hint_details import likeliest_ribs, odds_sentences, roughly
from beiz.games.interfaces import Json
from beiz.i18n import _


def review_details(hint: Json, played: str, best: str) -> list[str]:
    """The odds of the move played and of the best, the likeliest ribs, and the whole mix."""
    choices = {each["action"]: each for each in hint["choices"]}
    told = {action: " ".join(odds_sentences(choices[action])) for action in (played, best)}
    shares = {action: each["share"] for action, each in choices.items() if each["share"]}
    told[_("The expert's mix")] = ", ".join(
        f"{action} ({roughly(shares[action])})"
        for action in sorted(shares, key=shares.__getitem__, reverse=True)
    )
    lines = [_("{name}: {what}", name=name, what=what) for name, what in told.items() if what]
    return lines + likeliest_ribs(hint)
