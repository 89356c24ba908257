"""What a Ribs hint adds in the terminal: the odds, the mix and the likeliest ribs."""

from collections.abc import Sequence

from beiz.games.interfaces import Json
from beiz.games.ribs.views import RibsTurn
from beiz.i18n import _

SHARE_STEP = 0.05  # the mix is not known more exactly


def choice_details(choice: Json, _hint: Json) -> list[str]:
    """Its odds, and its share of the mix."""
    share = choice["share"]
    mixed = [_("In the expert's mix: about {share}.", share=roughly(share))] if share else []
    return odds_sentences(choice) + mixed


def hint_details(_view: RibsTurn, hint: Json, _names: Sequence[str]) -> list[str]:
    """The likeliest ribs, and what a mix is."""
    note = _("Good play mixes here, to be hard to read. No move of the mix is a mistake.")
    return likeliest_ribs(hint) + [note] * any(each["share"] for each in hint["choices"])


def odds_sentences(choice: Json) -> list[str]:
    """None for a pass."""
    odds = {name: f"{chance:.0%}" for name, chance in (choice["odds"] or {}).items()}
    verb = choice["action"].split()[0]
    if verb == "pass":
        return []
    if verb == "bid":
        return [
            _("Chance that nobody outbids it: {stands}.", **odds),
            _("If it stands: made {made}, fails {fails}, cracked {cracked}.", **odds),
        ]
    if verb == "ribs":
        return [_("Made {made}, fails {fails}, cracked {cracked}.", **odds)]
    made = _("Chance that the bid is made: {made}.", **odds)
    if verb == "fold":
        return [made]
    return [
        _("Safe {safe}, beaten {beaten}, cracks {cracks}, lost to a crack {lost}.", **odds),
        made,
    ]


def likeliest_ribs(hint: Json) -> list[str]:
    """One line, or none where no ribs lie hidden."""
    ribs = ", ".join(f"{pair} ({chance:.0%})" for pair, chance in hint["likeliest_ribs"].items())
    return [_("{name}: {what}", name=_("The likeliest ribs"), what=ribs)] if ribs else []


def roughly(share: float) -> str:
    """A share of the mix, as a percentage."""
    return f"{round(share / SHARE_STEP) * SHARE_STEP:.0%}"
