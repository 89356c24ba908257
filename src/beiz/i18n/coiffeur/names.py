"""What Coiffeur's suits, cards, rows and contracts are called."""

from typing import Any

from beiz.games.coiffeur.cards import INDEX
from beiz.games.coiffeur.rows import Row
from beiz.games.errors import N_
from beiz.i18n.translate import _

ROW_NAMES = {
    "acorns": N_("Acorns"),
    "roses": N_("Roses"),
    "shields": N_("Shields"),
    "bells": N_("Bells"),
    "obenabe": N_("Obenabe"),
    "undenufe": N_("Undenufe"),
    "slalom": N_("Slalom"),
    "gustav": N_("Gustav"),
    "tuo": N_("TUO"),
    "misere": N_("Misère"),
    "trump": N_("Trump"),
    "no-trump": N_("No trump"),
    "joker1": N_("Joker 1"),
    "joker2": N_("Joker 2"),
    "joker3": N_("Joker 3"),
}
_RANK_NAMES = {"U": N_("Under"), "O": N_("Ober"), "K": N_("King"), "A": N_("Ace")}
_CARD_NAMES = {
    "A": N_("{rank} of Acorns"),
    "R": N_("{rank} of Roses"),
    "S": N_("{rank} of Shields"),
    "B": N_("{rank} of Bells"),
}


def row_name(row: str) -> str:
    """A row's or suit's name. A table's own row is called by its id."""
    return _(ROW_NAMES[row]) if row in ROW_NAMES else row


def row_title(row: Row) -> str:
    """What the table calls a row of its slate."""
    return row.name or row_name(row.id)


def contract_name(contract: str) -> str:
    """A contract's name, with its opening direction or trump where the declarer chooses one."""
    *family, opening = map(row_name, contract.split("-"))
    return f"{' '.join(family)} ({opening})" if family else opening


def card_name(card: str) -> str:
    """A Coiffeur card in words. Any other card is called by its code."""
    if card not in INDEX:
        return card
    rank = _(_RANK_NAMES[card[1:]]) if card[1:] in _RANK_NAMES else card[1:]
    return _(_CARD_NAMES[card[0]], rank=rank)


_NAMERS = {
    "card": card_name,
    "other_card": card_name,
    "suit": row_name,
    "row": row_name,
    "contract": contract_name,
}


def name_of(parameter: str, value: Any) -> Any:
    """The name of a message's card, suit, row or contract. Other values are unchanged."""
    return _NAMERS[parameter](value) if parameter in _NAMERS else value
