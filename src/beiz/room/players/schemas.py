"""The bodies of the players' requests. OpenAPI publishes the class names."""

from typing import Annotated

from pydantic import Field

from beiz.room.http.schemas import Body, Word

MOST_SEATS = 100  # offered for adoption, or handed out, in one request


class DeviceRequest(Body):
    device: Word = ""  # what the list of devices calls this one
    key: Annotated[str, Field(min_length=16, max_length=200)] | None = None


class NewPlayer(DeviceRequest):
    name: str


class PlayerChanges(Body):
    name: str


class LinkCode(Body):
    code: Word


class NewDevice(DeviceRequest, LinkCode):
    pass


class OtherPlayer(Body):
    token: Word


class HeldSeat(Body):
    id: Word  # the table's
    token: Word


class HeldSeats(Body):
    tables: list[HeldSeat] = Field(default=[], max_length=MOST_SEATS)
