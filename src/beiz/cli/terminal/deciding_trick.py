"""The trick that decided a deal, in words."""

from collections.abc import Sequence

from beiz.cli.terminal.hint import reason_text
from beiz.games.interfaces import Json
from beiz.i18n import _


def deciding_trick_text(decided: Json, names: Sequence[str]) -> str:
    """Which trick it was, whether by luck or by play, and what happened in it."""
    number = decided["trick"] + 1
    by_play = _("Trick {number} decided the deal, by play.", number=number)
    by_luck = _("Trick {number} decided the deal, by luck.", number=number)
    sentences = [by_play if decided["cause"] == "play" else by_luck]
    for fact in decided["facts"]:
        named = fact["params"] | {"name": names[fact["seat"]]}
        sentences.append(reason_text(fact | {"params": named}))
    if weak := decided["weak_move"]:
        moves = {"name": names[weak["seat"]], "played": weak["played"], "best": weak["best"]}
        sentences.append(_("{name} could have known better: {best} instead of {played}.", **moves))
    elif decided["cause"] == "luck":
        sentences.append(_("No clear error brought that about."))
    return " ".join(sentences)
