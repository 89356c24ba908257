"""The Swiss pack. A card is its suit's letter and then its rank: "BA", "RU", "S10"."""

from collections.abc import Iterable

Card = str
Suit = str

SUITS: dict[str, Suit] = {"acorns": "A", "roses": "R", "shields": "S", "bells": "B"}
SUIT_NAMES = {letter: name for name, letter in SUITS.items()}
RANKS = ("6", "7", "8", "9", "10", "U", "O", "K", "A")
TRUMP_RANKS = ("6", "7", "8", "10", "O", "K", "A", "9", "U")

PACK: tuple[Card, ...] = tuple(suit + rank for suit in SUITS.values() for rank in RANKS)
INDEX = {card: index for index, card in enumerate(PACK)}

PLAIN_POINTS = {"A": 11, "K": 4, "O": 3, "U": 2, "10": 10, "9": 0, "8": 0, "7": 0, "6": 0}
TRUMP_POINTS = PLAIN_POINTS | {"U": 20, "9": 14}
NO_TRUMP_POINTS = PLAIN_POINTS | {"8": 8}
SIX_ELEVEN_POINTS = NO_TRUMP_POINTS | {"6": 11, "A": 0}

LAST_TRICK_POINTS = 5
DEAL_POINTS = 157


def puur(trump: Suit) -> Card:
    """The Under of trumps, the highest card."""
    return trump + "U"


def sort(cards: Iterable[Card]) -> list[Card]:
    """`cards` by suit, and within a suit from the 6 to the ace."""
    return sorted(cards, key=INDEX.__getitem__)
