"""What a sheet's headings and row names mean."""

import re
from functools import lru_cache
from typing import NamedTuple

from beiz.games.coiffeur.cards import SUITS
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.rows import MAX_ROW_NAME, USUAL_CONTRACTS
from beiz.i18n.coiffeur.spellings import FRENCH_SUITS, ROW_SPELLINGS, folded
from beiz.sheets.grid import MAX_CELLS

TOTAL, MATCHES, RULES, EVENING = "(total)", "(matches)", "(rules)", "(evening)"
JOKER = "joker"
OWN = "(own)"  # a row of the table's own, which has no id yet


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
    " Punkte total, Gesamtpunkte, Gesamttotal, Endtotal, Endergebnis, Schlussstand,"
    " Schlusstotal, Zusammen, Insgesamt, résultat, risultato, جمع, 合計"
)
# A heading never decides whether a column is a player. It only says how much proof is needed.
DERIVED_WORDS = TOTAL_WORDS | _words(
    "difference, diff, Differenz, différence, écart, differenza, scarto, delta, Δ, Saldo, solde,"
    " balance, lead, margin, Vorsprung, Abstand, Unterschied, average, avg, mean, Schnitt,"
    " Durchschnitt, Mittel, Mittelwert, moyenne, media, Ø, Σ, subtotal, Zwischentotal,"
    " Zwischensumme, Zwischenstand, Stand, kumuliert, running total, cumul, sous-total, parziale,"
    " value, written, Wert, Wertung, geschrieben, valeur, valore, marks, sticks, Striche,"
    " اختلاف, میانگین, 差, 平均"
)
NOTE_WORDS = _words(
    "no, nr, id, index, note, notes, comment, comments, remark, remarks, Notiz, Notizen,"
    " Bemerkung, Bemerkungen, Kommentar, remarque, remarques, commentaire, nota, commento, rank,"
    " place, Rang, Platz, classement, classifica, round, deal, tricks, Runde, Stiche, plis, prese"
)
POINTS_WORDS = _words(
    "points, pts, score, card points, Punkte, Pkt, Kartenpunkte, Augen, Zähler, punti, punteggio"
)
_BONUS_WORDS = _words("bonus, match bonus, Matschbonus, Prämie, Matschprämie, Matchprämie")
_LINES = (
    dict.fromkeys(TOTAL_WORDS, TOTAL)
    | dict.fromkeys(MATCH_WORDS | _BONUS_WORDS, MATCHES)
    | {"beizrules": RULES, "beizevening": EVENING}
)
_JOKER_WORDS = "|".join(name for name, row in ROW_SPELLINGS.items() if row == JOKER)
_JOKER = re.compile(rf"([123]|i{{1,3}})(?:{_JOKER_WORDS})|(?:{_JOKER_WORDS})([123]|i{{1,3}})")
_BEGINNINGS = frozenset(  # of all that `_read_name` takes for a row
    name[:end]
    for word, row in ROW_SPELLINGS.items()
    for number in (("1", "2", "3", "i", "ii", "iii") if row == JOKER else ("",))
    for name in (word + number, number + word)
    for end in range(1, len(name) + 1)
)
_SOME_TOTAL = re.compile(r"\w*(?:summe|total)|(?:gesamt|total)\w*")
_DISPUTED = _words("Tutti, Mery, Marie")
_AND_OR = _words("and, or, und, oder, od, et, ou, e, o")
# These take a direction or a suit after them, which is then no second contract.
_QUALIFIED = ("slalom", "gustav", "tuo", "misere", JOKER)

_MAX_LABEL = 600  # an export lists each contract of a row
_MAX_WORDS = 4  # "de haut en bas"
_MAX_WORDS_IN_ALL = 12
_LISTED = re.compile(r"(.+?) ?\[(?:([\w-]+):)?([a-z -]*)\]")
_WORD = re.compile(r"[/+&,]|[♣♠♦♥]|[^\s/+&,()♣♠♦♥\ufe0f-]+")
_BRACKETED = re.compile(r"\([^()]*\)")
_TIMES = r"(?:[x×] ?(\d{1,3})|(\d{1,3}) ?(?:[x×]|-?fach))"
_FACTOR = re.compile(rf"[\s(]{_TIMES}\)?$|^{_TIMES}\s", re.IGNORECASE)
_FACTORS_IN_WORDS = {
    word: factor
    for factor, words in enumerate(
        (
            "einfach, single, simple, semplice",
            "zweifach, doppelt, dopplet, double, doppio",
            "dreifach, triple, triplo",
            "vierfach, quadruple, quadruplo",
            *(f"{number}fach" for number in ("fünf", "sechs", "sieben", "acht", "neun", "zehn")),
        ),
        1,
    )
    for word in _words(words)
}
_LAST_NOTE = re.compile(r"\((\w+)\)$")
_SUIT_SIGNS = {"♣": "clubs", "♠": "spades", "♦": "diamonds", "♥": "hearts"}


class Label(NamedTuple):
    """A parsed line name. `row` is a row's id, or one of the constants above.

    `name` is set where the table's words say more than the row's usual name.
    """

    row: str
    french_suit: bool = False
    factor: int | None = None
    contracts: tuple[str, ...] | None = None
    name: str | None = None
    guessed: bool = False  # whether the reader must be told how the name was taken

    @property
    def is_row(self) -> bool:
        """Whether this is a row of the slate."""
        return self.row not in (TOTAL, MATCHES, RULES, EVENING)


@lru_cache(maxsize=1024)
def read_label(text: str) -> Label | None:
    """What `text` names, or None if it holds a word that we do not know outside of brackets."""
    if len(text) <= _MAX_LABEL and text.endswith("]") and (label := _read_listed(text)):
        return label
    if len(text) > MAX_ROW_NAME:
        return None
    if label := _read_name(text):
        return label
    name, factor = _split_factor(text)
    label = (_read_name(name) if factor else None) or _read_words(name, any_words=False)
    return label._replace(factor=factor) if label else None


def guess_label(text: str) -> Label:
    """The row that a line with scores stands for, though `read_label` does not know its name."""
    name, factor = _split_factor(" ".join(text.split())[:_MAX_LABEL])
    name = name[:MAX_ROW_NAME]
    label = _read_words(name, any_words=True) or Label(OWN, contracts=(), name=name)
    return label._replace(factor=factor, guessed=True)


def _split_factor(text: str) -> tuple[str, int | None]:
    if times := _FACTOR.search(text):
        return text.replace(times[0], "", 1).strip(), int(next(filter(None, times.groups())))
    if (last := _LAST_NOTE.search(text)) and (factor := _FACTORS_IN_WORDS.get(folded(last[1]))):
        return text[: last.start()].strip(), factor
    return text, None


def _read_listed(text: str) -> Label | None:
    """A row with its contracts: "Red [roses bells]", or with an id too: "Oma's [oma: roses]"."""
    found = _LISTED.fullmatch(text)
    if not found or not set(contracts := tuple(found[3].split())) <= set(CONTRACTS):
        return None
    name, row = found[1], found[2]
    if not row and re.fullmatch(r"[^\W_][\w-]{0,23}", name):
        return Label(name, contracts=contracts)
    return Label(row or OWN, contracts=contracts, name=name[:MAX_ROW_NAME])


@lru_cache(maxsize=MAX_CELLS)  # a sheet is gone through several times
def _read_words(text: str, *, any_words: bool) -> Label | None:
    """Rows that are joined, as in "Obe/Onde", or that carry a note, as in "Guschti 5/4"."""
    bare = _BRACKETED.sub(" ", text)
    words = _WORD.findall(bare)
    if len(words) > _MAX_WORDS_IN_ALL:
        return None
    found: list[Label] = []
    noted, joined = bare != text, False
    while words:
        label, length = _leading_row(words)
        if label and (joined or not found or not found[-1].row.startswith(_QUALIFIED)):
            found.append(label)
            joined = False
        elif words[0] in "/+&," or folded(words[0]) in _AND_OR:
            joined = True
        elif label or any_words or not any(map(str.isalpha, words[0])):
            noted = True
        else:
            return None
        del words[:length]
    return _join(found, text, noted=noted) if found else None


def _leading_row(words: list[str]) -> tuple[Label | None, int]:
    """The row that the first few words name, and how many they are."""
    found: tuple[Label | None, int] = None, 1
    if words[0].isdigit():
        return found
    begun = ""
    for length, word in enumerate(words[:_MAX_WORDS], 1):
        begun += folded(word) or _SUIT_SIGNS.get(word, "")
        if word in "/+&," or begun not in _BEGINNINGS:
            break
        if (label := _read_name(begun)) and label.is_row:
            found = label, length
    return found


def _join(found: list[Label], text: str, *, noted: bool) -> Label:
    if any(label.row in SUITS for label in found):  # "Trumpf Rosen"
        found = [label for label in found if label.row != "trump"]
    if any(label.row in SUITS and not label.french_suit for label in found):  # "Rosen / Pik"
        found = [label for label in found if not label.french_suit]
    guessed = any(label.guessed for label in found)
    rows = dict.fromkeys(label.row for label in found)
    if len(rows) == 1:
        return found[0]._replace(name=text if noted else None, guessed=guessed)
    if joker := next((row for row in rows if row.startswith(JOKER)), None):
        return Label(joker, name=text, guessed=guessed)
    contracts = tuple(dict.fromkeys(name for row in rows for name in USUAL_CONTRACTS[row]))
    usual = (row for row, allowed in USUAL_CONTRACTS.items() if set(allowed) == set(contracts))
    return Label(next(usual, OWN), contracts=contracts, name=text, guessed=guessed)


@lru_cache(maxsize=1024)
def _read_name(text: str) -> Label | None:
    word = folded(text) or _SUIT_SIGNS.get(text.strip(" \ufe0f"), "")
    if word in _DISPUTED:
        return Label(ROW_SPELLINGS[word], name=text, guessed=True)
    if word in ROW_SPELLINGS:
        return Label(ROW_SPELLINGS[word], french_suit=word in FRENCH_SUITS)
    if word in _LINES:
        return Label(_LINES[word])
    if " " not in text and word not in DERIVED_WORDS and _SOME_TOTAL.fullmatch(word):
        return Label(TOTAL)
    if joker := _JOKER.fullmatch(word):
        number = joker[1] or joker[2]
        return Label(f"{JOKER}{number if number.isdigit() else len(number)}")
    return None
