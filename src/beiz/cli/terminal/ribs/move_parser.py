"""From what a player types to a Ribs action."""

import re

from beiz.cli.terminal.console import NotUnderstood
from beiz.games.errors import quoted
from beiz.games.ribs.views import RibsTurn
from beiz.i18n import _, pgettext

_RANK = r"(10|[akqjt987])"
_PAIR = re.compile(rf"(?:(f|fold)|p|play|r|ribs)? ?{_RANK}[ -]?{_RANK}")
_BID = re.compile(r"(?:b|bid|y|yes|\+)? ?(\d{0,3})")


def help_text() -> str:
    """How to type a move."""
    return _(
        "In the auction, type b to bid or p to pass. Then type two cards, such as K 9 or a10, with"
        " f before them to fold. Enter alone makes a forced move."
    )


def read_action(typed: str, view: RibsTurn) -> str:
    """The action that `typed` means. The game itself says if it is illegal."""
    legal = view["legal_actions"]
    trick = view["deal"]["trick"]
    assert trick is not None
    if not typed and len(legal) == 1:
        return legal[0]
    if typed in ("p", "pass", "n", "no", pgettext("ribs", "Pass").casefold()):
        return "pass"
    if trick["bidder"] is None and typed and (bid := _BID.fullmatch(typed)):
        return f"bid {bid[1] or max(2, trick['bid'] + view['rules']['bid_step'])}"
    if pair := _PAIR.fullmatch(typed):
        verb = "fold" if pair[1] else "ribs" if trick["bidder"] == view["seat"] else "play"
        return f"{verb} " + f"{pair[2]} {pair[3]}".replace("t", "10").upper()
    raise NotUnderstood("{value} was not understood. Type ? for help.", value=quoted(typed))
