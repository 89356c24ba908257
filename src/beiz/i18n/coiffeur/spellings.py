"""How players write the rows, in each of our languages and in Swiss German.

The lists are model-compiled from public programs and rule pages.
"""

import unicodedata

_ROWS = {
    "acorns": "acorns, acorn, Eicheln, Eichel, Eichle, Eichlä, Eichla, glands, gland, ghiande",
    "roses": "roses, rose, Rosen, Rosä, Roose",
    "shields": "shields, shield, Schilten, Schilte, Schiltä, Schilt, Schilde, Schilder, Schild,"
    " écussons, écusson, scudi, scudo",
    "bells": "bells, bell, Schellen, Schelle, Schälle, Schällä, Schällen, Schellä, grelots, grelot,"
    " campanelli, campanello, campane",
    "obenabe": "Obenabe, Obeabe, Obenaben, Obäabä, Obenab, Oben, Obe, Obä, top-down,"
    " de haut en bas, haut en bas, dall'alto",
    "undenufe": "Undenufe, Undeufe, Unenufe, Uneufe, Unneufe, Unnenufe, Undäufä, Ungerufe,"
    " Untenufe, Ondenue, Ondenufe, Ondeufe, Unten, Unde, Une,"
    " Onde, Unne, Unge, bottom-up, de bas en haut,"
    " bas en haut, dal basso",
    "slalom": "Slalom, Zick-Zack, zigzag",
    "gustav": "Gustav, Gustaf, Gusti, Guschti, Mittendurch, Mery, Marie, Tutti",
    "tuo": "TUO, 3x3",
    "misere": "Misère, Misär, miseria",
    "trump": "trump, trumps, Trumpf, atout, briscola",
    "no-trump": "no trump, no trumps, ohne Trumpf, sans atout, senza briscola",
    "joker": "Joker, Wunsch, Frei, libre, jolly",
}
_OTHER_SCRIPTS = {
    "acorns": "بلوط, どんぐり",
    "roses": "رز, バラ",
    "shields": "سپر, 盾",
    "bells": "زنگوله, 鈴",
    "obenabe": "از بالا, オーベン, オーベナーベ, 上から",
    "undenufe": "از پایین, ウンデン, ウンデヌーフェ, 下から",
    "slalom": "اسلالوم, スラローム",
    "gustav": "گوستاو, グスタフ",
    "misere": "میزر, ミゼール",
    "trump": "حکم, 切り札",
    "no-trump": "بی‌حکم, 切り札なし",
    "joker": "جوکر, ジョーカー",
}
_FRENCH_SUITS = {
    "acorns": "clubs, club, Kreuz, Chrüz, Chrüüz, Treff, trèfle, trèfles, fiori",
    "roses": "spades, spade, Schaufel, Schaufeln, Schufle, Schuflä, Schuufle, Pik, pique, piques,"
    " picche",
    "shields": "diamonds, diamond, Ecken, Ecke, Egge, Eggä, Karo, carreau, carreaux, quadri",
    "bells": "hearts, heart, Herz, Härz, cœur, cœurs, cuori",
}
# An Arabic keyboard types the last two for the Persian letters.
_VARIANTS = str.maketrans({"×": "x", "œ": "oe", "\u064a": "\u06cc", "\u0643": "\u06a9"})
_MAX_CACHED = 20_000


class _Folded(dict[int, str]):
    """A translation table that works each character out once, since sheets hold much text."""

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFKD", chr(code).casefold().translate(_VARIANTS))
        plain = "".join(str(unicodedata.digit(part, part)) for part in parts if part.isalnum())
        if len(self) < _MAX_CACHED:
            self[code] = plain
        return plain


_FOLDED = _Folded()


def folded(text: str) -> str:
    """`text` without case, accents, spaces and punctuation, and with plain digits."""
    return text.translate(_FOLDED)


def _by_spelling(lists: dict[str, str]) -> dict[str, str]:
    umlauts = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
    return {
        folded(form): row
        for row, spellings in lists.items()
        for spelling in spellings.split(",")
        for form in (spelling, spelling.translate(umlauts))
    }


FRENCH_SUITS = _by_spelling(_FRENCH_SUITS)
ROW_SPELLINGS = _by_spelling(_ROWS) | _by_spelling(_OTHER_SCRIPTS) | FRENCH_SUITS
