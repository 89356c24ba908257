"""What the words along a sheet's edges mean."""

import re
from functools import lru_cache
from typing import NamedTuple

from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.words.spellings import FRENCH_SUITS, ROW_SPELLINGS, folded

TOTAL, MATCHES, RULES, JOKER = "(total)", "(matches)", "(rules)", "joker"


def _words(text: str) -> frozenset[str]:
    return frozenset(map(folded, text.split(",")))


MATCH_WORDS = _words("match, matches, Matsch, Matsche, Mätsch, matchs, capot, cappotto")
FACTOR_WORDS = _words(
    "factor, factors, multiplier, Faktor, Faktoren, Multiplikator, Mal, fach, x, facteur,"
    " coefficient, multiplicateur, fattore, moltiplicatore"
)
CONTRACT_WORDS = _words(
    "contract, contracts, row, game, Spielart, Spiel, Ansage, Vertrag, Disziplin, Trumpf, Art,"
    " Zeile, contrat, jeu, atout, annonce, contratto, gioco"
)
PLAYER_WORDS = _words(
    "player, players, name, names, side, team, Spieler, Spielerin, Namen, joueur, joueurs, nom,"
    " équipe, giocatore, giocatori, nome, squadra"
)
TOTAL_WORDS = _words(
    "total, totals, sum, grand total, Summe, Gesamt, Gesamtsumme, Ergebnis, Resultat, Endstand,"
    " totaux, somme, totale, totali, somma"
)
ASIDE_WORDS = TOTAL_WORDS | _words(
    "no, nr, id, index, note, notes, comment, comments, remark, remarks, Notiz, Notizen,"
    " Bemerkung, Bemerkungen, Kommentar, remarque, remarques, commentaire, nota, commento"
)

_MAX_LABEL = 400
_OWN_ROW = re.compile(r"([^\s\[]+) ?\[([a-z -]+)\]")
_FACTOR = re.compile(r"[\s(]+(?:[x×] ?(\d{1,3})|(\d{1,3}) ?(?:[x×]|-?fach))\)?$", re.IGNORECASE)


class Label(NamedTuple):
    """A line's name, understood. `row` is a row's id, JOKER, or one of the keeper's own lines."""

    row: str
    french_suit: bool = False
    factor: int | None = None
    contracts: tuple[str, ...] | None = None

    @property
    def is_row(self) -> bool:
        """Whether this is a row of the slate."""
        return self.row not in (TOTAL, MATCHES, RULES)


@lru_cache(maxsize=1024)
def read_label(text: str) -> Label | None:
    """What `text` names, or None if it is no name that we know."""
    if len(text) > _MAX_LABEL:
        return None
    if (own := _OWN_ROW.fullmatch(text)) and set(own[2].split()) <= set(CONTRACTS):
        return Label(own[1], contracts=tuple(own[2].split()))
    if label := _read_name(text):
        return label
    if (times := _FACTOR.search(text)) and (label := _read_names(text[: times.start()])):
        return label._replace(factor=int(times[1] or times[2]))
    return _read_names(text)


def _read_names(text: str) -> Label | None:
    """One row under several names, as in "Rosen / Pik". The Swiss suit decides."""
    parts = [part for part in re.split(r"[/()]", text) if part.strip()]
    labels = {label for part in parts if (label := _read_name(part))}
    if not all(map(_read_name, parts)):
        return None
    deciding = {label for label in labels if not label.french_suit} or labels
    return deciding.pop() if len(deciding) == 1 else None


def _read_name(text: str) -> Label | None:
    word = folded(text)
    if word in ROW_SPELLINGS:
        return Label(ROW_SPELLINGS[word], french_suit=word in FRENCH_SUITS)
    for line, words in ((TOTAL, TOTAL_WORDS), (MATCHES, MATCH_WORDS), (RULES, {"beizrules"})):
        if word in words:
            return Label(line)
    for name in (name for name, row in ROW_SPELLINGS.items() if row == JOKER and name in word):
        number = word.replace(name, "", 1)
        if number in ("1", "2", "3", "i", "ii", "iii"):
            return Label(f"{JOKER}{number if number.isdigit() else len(number)}")
    return None
