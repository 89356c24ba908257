"""A player as one device proves to be, and the two kinds of token that a device holds.

    p-DEVICE-SECRET    a player's token: all that the player may do
    s-DEVICE-SECRET    the token of one of the player's seats, which can do nothing else

Both name their device, so revoking the device ends both. Any other token is a plain seat's or
host's, and costs no look-up here.
"""

import re
from dataclasses import dataclass

from beiz.games.errors import N_
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError

_DEVICE_TOKEN = re.compile(rf"[ps]-([{tokens.ID_LETTERS}]{{{tokens.ID_LENGTH}}})-[0-9a-f]+")


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    device: str  # the id of the device that is asking
    token_hash: str  # of that device's player token

    def has_token(self, token: str) -> bool:
        return tokens.digest(token) == self.token_hash


def player_token(device: str, secret: str) -> str:
    return f"p-{device}-{secret}"


def seat_token(device: str, seat_hash: str) -> str:
    """A device's token for the seat with this `token_hash`, which a rematch keeps."""
    return f"s-{device}-{tokens.derive(seat_hash, device)}"


def is_player_token(token: str) -> bool:
    return token.startswith("p-")


def device_of(token: str) -> str | None:
    """The id of the device that a token names, whether or not the token is true."""
    found = _DEVICE_TOKEN.fullmatch(token)
    return found[1] if found else None


def no_player() -> ApiError:
    return ApiError(401, "no-player", N_("That needs a player's token, and this device has none."))
