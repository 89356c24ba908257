"""The Ribs pack: eight ranks and no suits. A card is just its rank."""

from collections.abc import Iterable

Rank = str
Pair = tuple[Rank, Rank]

RANKS: tuple[Rank, ...] = ("A", "K", "Q", "J", "10", "9", "8", "7")
INDEX = {rank: index for index, rank in enumerate(RANKS)}
POINTS = {"A": 0, "K": 2, "Q": 2, "J": 2, "10": 1, "9": 1, "8": 1, "7": 1}
TRICKS = 4

LEMON = "7"
SOUR_LEMON = -3
LEMONADE_TOGETHER = 10
LEMONADE_EACH = 3


def height(rank: Rank, lemons: str) -> int:
    """A number that is greater for a higher rank. With Lemons the seven is above the ace."""
    return len(RANKS) if rank == LEMON and lemons != "off" else len(RANKS) - 1 - INDEX[rank]


def sort(cards: Iterable[Rank]) -> list[Rank]:
    """`cards` from the ace down to the seven, Lemons or not."""
    return sorted(cards, key=INDEX.__getitem__)


def pairs(hand: Iterable[Rank]) -> list[Pair]:
    """Each different pair that can be laid from `hand`."""
    held = sort(hand)
    every = ((high, low) for index, high in enumerate(held) for low in held[index + 1 :])
    return list(dict.fromkeys(every))


def points(cards: Iterable[Rank]) -> int:
    """What `cards` count toward a bid."""
    return sum(POINTS[card] for card in cards)


def lemon_score(count: int, players: int, lemons: str) -> int:
    """What `count` lemons are worth: sour, unless they are more than half and make lemonade."""
    if 2 * count <= players:
        return SOUR_LEMON * count
    return LEMONADE_TOGETHER if lemons == "ten" else LEMONADE_EACH * count


def score(won: list[Rank], players: int, lemons: str) -> int:
    """What the cards that a player has won count in the deal's score."""
    if lemons == "off":
        return points(won)
    others = [card for card in won if card != LEMON]
    return points(others) + lemon_score(won.count(LEMON), players, lemons)
