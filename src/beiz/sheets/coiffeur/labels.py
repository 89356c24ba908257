"""What a sheet's headings and row names mean."""

import re
from functools import lru_cache
from typing import NamedTuple

from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.i18n.coiffeur.spellings import FRENCH_SUITS, ROW_SPELLINGS, folded

TOTAL, MATCHES, RULES, JOKER = "(total)", "(matches)", "(rules)", "joker"


def _words(text: str) -> frozenset[str]:
    return frozenset(map(folded, text.split(",")))


MATCH_WORDS = _words(
    "match, matches, Matsch, Matsche, Mätsch, matchs, capot, cappotto, کوت, マッチ"
)
FACTOR_WORDS = _words(
    "factor, factors, multiplier, Faktor, Faktoren, Multiplikator, fach, facteur, coefficient,"
    " multiplicateur, fattore, coefficiente, moltiplicatore, multi, mult, fakt, times, weight,"
    " Gewicht, Gewichtung, Wertung, ضریب, 倍率"
)
FACTOR_WORDS_OR_NAMES = _words("x, f, Mal, Wert")
CONTRACT_WORDS = _words(
    "contract, contracts, row, game, Spielart, Spiel, Ansage, Vertrag, Disziplin, Trumpf, Art,"
    " Zeile, contrat, jeu, atout, annonce, contratto, gioco, قرارداد, 種目"
)
PLAYER_WORDS = _words(
    "player, players, name, names, side, team, Spieler, Spielerin, Namen, joueur, joueurs, nom,"
    " équipe, giocatore, giocatori, nome, squadra"
)
TOTAL_WORDS = _words(
    "total, totals, sum, grand total, Summe, Gesamt, Gesamtsumme, Ergebnis, Resultat, Endstand,"
    " totaux, somme, totale, totali, somma, result, total points, total score, Total Punkte,"
    " Punkte total, Gesamtpunkte, Gesamttotal, résultat, risultato, جمع, 合計"
)
IGNORED_WORDS = TOTAL_WORDS | _words(
    "no, nr, id, index, note, notes, comment, comments, remark, remarks, Notiz, Notizen,"
    " Bemerkung, Bemerkungen, Kommentar, remarque, remarques, commentaire, nota, commento, rank,"
    " place, Rang, Platz, classement, classifica, difference, Differenz, differenza, subtotal,"
    " Zwischentotal, Zwischensumme"
)

_MAX_LABEL = 400
_OWN_ROW = re.compile(r"([^\s\[]+) ?\[([a-z -]+)\]")
_TIMES = r"(?:[x×] ?(\d{1,3})|(\d{1,3}) ?(?:[x×]|-?fach))"
_FACTOR = re.compile(rf"[\s(]+{_TIMES}\)?$|^{_TIMES}\s+", re.IGNORECASE)
_SUIT_SIGNS = {"♣": "clubs", "♠": "spades", "♦": "diamonds", "♥": "hearts"}


class Label(NamedTuple):
    """A parsed line name. `row` is a row's id, or JOKER, TOTAL, MATCHES or RULES."""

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
    if (times := _FACTOR.search(text)) and (label := _read_names(text.replace(times[0], "", 1))):
        return label._replace(factor=int(next(filter(None, times.groups()))))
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
    word = folded(text) or _SUIT_SIGNS.get(text.strip(" \ufe0f"), "")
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
