"""The bodies of the players' requests. OpenAPI publishes the class names."""

from typing import Annotated

from pydantic import Field

from beiz.room.http.schemas import Body, Word

Key = Annotated[str, Field(min_length=16, max_length=200)]


class NewPlayer(Body):
    name: str
    device: Word = ""  # what the list of devices calls this one
    key: Key | None = None
