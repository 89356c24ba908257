"""Who sits at a table."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field

StandIn = Literal["asked", "voted"]
"""Why a bot plays for a person: they asked for it, or the others voted for it."""
CONNECTED_BOT = "connected"
"""What stands in place of a level for a bot that plays from a guest's computer."""


@dataclass(frozen=True)
class Seat:
    """Holds a person or a bot, or is free."""

    name: str | None = None
    token_hash: Annotated[str | None, Field(alias="person")] = None  # the alias is the stored key
    bot: str | None = None
    stand_in: StandIn | None = None
    hints: int = 0  # how many the person has taken
    substitute: str | None = None  # the weaker bot that made the last move, if the seat's could not
    is_awaited: bool = False  # the person has yet to open this rematch
    new_links: int = 0  # how often the host has replaced the person's token
    player: str | None = None  # the id of the player whose seat it is
    adopted_by: str | None = None  # the device that held the seat's token before it was a player's
    adopted_late: bool = False  # after the start, so this game is not rated for the player
    forced_moves: bool = False  # the person has asked the server to make their only legal move
    seen: int | None = None  # in a slow game, how many moves were played when they last looked
    is_connected_bot: bool = False  # the token's holder is a program, and not a person

    @property
    def shown_bot(self) -> str | None:
        """What the others are told: the room's own bot's level, or that a program is connected."""
        return CONNECTED_BOT if self.is_connected_bot else self.bot

    @property
    def is_free(self) -> bool:
        return self.token_hash is None and self.bot is None


class Seats(tuple[Seat, ...]):
    """A table's seats, by number."""

    __slots__ = ()

    def number_of(self, token_hash: str | None) -> int | None:
        """The seat that this token holds, if any."""
        if token_hash is not None:
            for number, seat in enumerate(self):
                if seat.token_hash == token_hash:
                    return number
        return None

    def of_player(self, player: str | None) -> int | None:
        return next((number for number, own in self.players.items() if own == player), None)

    def adopter_of(self, token_hash: str | None) -> str | None:
        """The device whose revocation ends this token, if any."""
        number = self.number_of(token_hash)
        return None if number is None else self[number].adopted_by

    @property
    def players(self) -> dict[int, str]:
        """The players' ids, by the numbers of their seats."""
        return {number: seat.player for number, seat in enumerate(self) if seat.player}

    def are_adopted_from(self, before: "Seats") -> bool:
        """Whether the same tokens hold the seats as before, but for other players."""
        return (
            self is not before
            and self.players != before.players
            and [seat.token_hash for seat in self] == [seat.token_hash for seat in before]
        )

    def replaced(self, number: int, seat: Seat) -> "Seats":
        return Seats((*self[:number], seat, *self[number + 1 :]))

    def updated(self, number: int, **fields: Any) -> "Seats":
        return self.replaced(number, replace(self[number], **fields))

    @property
    def people(self) -> list[int]:
        """The numbers of the seats that people hold."""
        return [number for number, seat in enumerate(self) if seat.token_hash]

    @property
    def are_all_taken(self) -> bool:
        return not any(seat.is_free for seat in self)

    @property
    def only_bots_play(self) -> bool:
        return not any(seat.token_hash and not seat.stand_in for seat in self)
