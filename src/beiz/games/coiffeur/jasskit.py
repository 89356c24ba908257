"""Deals of four-player Schieber, as jass-kit logs them, turned into Coiffeur records.

The card play is that of `teams` with `six_eleven`. Schieber has no slate, and its forehand leads
whoever chose the contract, so the first leader stands as declarer.
"""

from collections.abc import Mapping
from typing import Any

from beiz.games.base import AnyGame
from beiz.games.checks import listed, mapping, one_of, whole_number
from beiz.games.coiffeur.cards import RANKS, Card
from beiz.games.coiffeur.violations import Violation
from beiz.games.errors import BadRecord, BeizError, quoted
from beiz.games.interfaces import Json
from beiz.games.records import load

SOURCE = "jass-kit"

_SEATS, _TRICKS = 4, 9
_UNCHOSEN = -1  # the trump, before anybody has named one
_WRAPPERS = ("game", "round", "obs")
_MATCHES = ("games", "rounds")
CONTRACTS = ("shields", "bells", "roses", "acorns", "obenabe", "undenufe")
CARDS = {
    their_suit + their_rank: suit + rank
    for their_suit, suit in zip("DHSC", "SBRA", strict=True)
    for their_rank, rank in zip(("6", "7", "8", "9", "10", "J", "Q", "K", "A"), RANKS, strict=True)
}


def deals_in(data: Any) -> list[Any] | None:
    """The deals of `data` if it is a logged match, and else None. A server logs some as null."""
    if isinstance(data, Mapping) and "deals" not in data:
        for key in _MATCHES:
            if isinstance(data.get(key), list):
                return [deal for deal in data[key] if deal is not None]
    return None


def as_record(data: Any) -> Any:
    """`data` as a record if it is a logged deal, wrapped or bare; else `data` itself."""
    if not isinstance(data, Mapping):
        return data
    log = next((data[key] for key in _WRAPPERS if isinstance(data.get(key), Mapping)), data)
    if "tricks" not in log or "deals" in log:
        return data
    try:
        return _read(log)
    except BeizError as cause:
        raise BadRecord("This jass-kit log cannot be read: {cause}", cause=cause) from None


def _seat(theirs: object) -> int:
    """jass-kit's turns run down the seats and ours up. Seat 0 and the teams stay the same."""
    return -whole_number("seat", theirs, 0, _SEATS - 1) % _SEATS


def _cards(name: str, theirs: object, most: int) -> list[Card]:
    return [CARDS[one_of("card", card, CARDS)] for card in listed(name, theirs, 0, most)]


def _read(log: Mapping[str, Any]) -> Json:
    if not str(kind := log.get("jassTyp", "SCHIEBER")).startswith("SCHIEBER"):
        raise BadRecord("It is a game of {value}, and only Schieber is read.", value=quoted(kind))
    trump = whole_number("trump", log.get("trump", _UNCHOSEN), _UNCHOSEN, len(CONTRACTS) - 1)
    tricks = [mapping("trick", each) for each in listed("tricks", log["tricks"], 0, _TRICKS)]
    played = [_cards("cards", trick.get("cards", []), _SEATS) for trick in tricks]
    dealer = _seat(tricks[0].get("first")) - 1 if tricks else _seat(log.get("dealer"))
    actions = [] if trump == _UNCHOSEN else [f"declare {CONTRACTS[trump]} {CONTRACTS[trump]}"]
    record = {
        "format": 1,
        "game": "coiffeur",
        "players": _SEATS,
        "rules": {"preset": "teams", "six_eleven": True},
        "first_dealer": dealer % _SEATS,
        "deals": [{"hands": _hands(log, tricks, played), "actions": actions}],
        "source": SOURCE,
    }
    game = load(record, seed=0)
    for number, cards in enumerate(played, 1):
        for card in cards:
            actions.append(f"play {card}")
            _play(game, actions[-1], number)
    view = game.view(None)
    for number, (theirs, ours) in enumerate(
        zip(tricks, (view["previous"] or view["deal"])["tricks"], strict=False), 1
    ):
        same_winner = "win" not in theirs or _seat(theirs["win"]) == ours["winner"]
        if not same_winner or theirs.get("points", ours["points"]) != ours["points"]:
            raise BadRecord("The winner or points of trick {n} do not fit its cards.", n=number)
    return record


def _hands(
    log: Mapping[str, Any], tricks: list[Mapping[str, Any]], played: list[list[Card]]
) -> list[list[Card]]:
    """The hands as dealt: what each seat has played, and in an unfinished deal what it holds."""
    hands: list[list[Card]] = [[] for _ in range(_SEATS)]
    for trick, cards in zip(tricks, played, strict=True):
        for turn, card in enumerate(cards):
            hands[(_seat(trick.get("first")) + turn) % _SEATS].append(card)
    if sum(map(len, hands)) < len(CARDS):
        for theirs, player in enumerate(listed("player", log.get("player", []), 0, _SEATS)):
            held = _cards("hand", mapping("player", player).get("hand", []), _TRICKS)
            hand = hands[_seat(theirs)]
            hand += [card for card in held if card not in hand]
    if sum(map(len, hands)) < len(CARDS):
        raise BadRecord("The deal is unfinished, and the log does not show every hand.")
    return hands


def _play(game: AnyGame, action: str, trick: int) -> None:
    try:
        game.move(action)
    except BeizError as cause:
        if cause.template == Violation.UNDERTRUMP.value:
            raise BadRecord(
                "Trick {n}: {cause} jass-kit allows some undertrumps that the rules forbid, in 2"
                " to 3 of 100 random deals.",
                n=trick,
                cause=cause,
            ) from None
        raise BadRecord("Trick {n}: {cause}", n=trick, cause=cause) from None
