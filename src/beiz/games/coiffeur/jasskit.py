"""Deals of four-player Schieber, as jass-kit logs them, turned into Coiffeur records.

The card play is that of `teams` with `six_eleven`. Schieber has no slate, and its forehand leads
whoever chose the contract, so the first leader stands as declarer.
"""

from collections.abc import Mapping
from typing import Any

from beiz.games.checks import listed, mapping, one_of, whole_number
from beiz.games.coiffeur.cards import RANKS, Card
from beiz.games.errors import BadRecord, BeizError
from beiz.games.interfaces import Json
from beiz.games.records import load

SOURCE = "jass-kit"

_SEATS, _TRICKS = 4, 9
_CONTRACTS = ("shields", "bells", "roses", "acorns", "obenabe", "undenufe")
_CARDS = {
    their_suit + their_rank: suit + rank
    for their_suit, suit in zip("DHSC", "SBRA", strict=True)
    for their_rank, rank in zip(("6", "7", "8", "9", "10", "J", "Q", "K", "A"), RANKS, strict=True)
}


def as_record(data: Any) -> Any:
    """`data` as a record if it is a jass-kit log, wrapped or bare; else `data` itself."""
    if not isinstance(data, Mapping):
        return data
    log = data["game"] if isinstance(data.get("game"), Mapping) else data
    if "tricks" not in log or "deals" in log:
        return data
    try:
        return _read(log)
    except BeizError as cause:
        raise BadRecord("This jass-kit log cannot be read: {cause}", cause=cause) from None


def _seat(theirs: object) -> int:
    """jass-kit's turns run down the seats and ours up. Seat 0 and the teams stay the same."""
    return -whole_number("seat", theirs, 0, _SEATS - 1) % _SEATS


def _read(log: Mapping[str, Any]) -> Json:
    contract = _CONTRACTS[whole_number("trump", log.get("trump"), 0, len(_CONTRACTS) - 1)]
    tricks = [mapping("trick", each) for each in listed("tricks", log["tricks"], _TRICKS, _TRICKS)]
    hands: list[list[Card]] = [[] for _ in range(_SEATS)]
    actions = [f"declare {contract} {contract}"]
    for trick in tricks:
        for turn, theirs in enumerate(listed("cards", trick.get("cards"), _SEATS, _SEATS)):
            card = _CARDS[one_of("card", theirs, _CARDS)]
            hands[(_seat(trick.get("first")) + turn) % _SEATS].append(card)
            actions.append(f"play {card}")
    record = {
        "format": 1,
        "game": "coiffeur",
        "players": _SEATS,
        "rules": {"preset": "teams", "six_eleven": True},
        "first_dealer": (_seat(tricks[0]["first"]) - 1) % _SEATS,
        "deals": [{"hands": hands, "actions": actions}],
        "source": SOURCE,
    }
    played = load(record, seed=0).view(None)["previous"]["tricks"]
    for number, (theirs, ours) in enumerate(zip(tricks, played, strict=True), 1):
        same_winner = "win" not in theirs or _seat(theirs["win"]) == ours["winner"]
        if not same_winner or theirs.get("points", ours["points"]) != ours["points"]:
            raise BadRecord("The winner or points of trick {n} do not fit its cards.", n=number)
    return record
