import asyncio
from contextlib import ExitStack

import pytest

from beiz.room.http import bodies
from beiz.room.http.errors import ApiError
from beiz.room.settings import Settings


def status(reader, client, body, held):
    async def receive():
        return {"type": "http.request", "body": body}

    try:
        asyncio.run(reader.read("/api/tables", len(body), client, receive, held))
    except ApiError as error:
        return error.status
    return 200


def test_bodies_below_the_limit_on_size_cannot_add_up_without_end():
    reader, body = bodies.BodyReader(Settings()), b" " * 250_000
    with ExitStack() as held:
        assert [status(reader, "a", body, held) for _ in range(13)] == [200] * 12 + [429]
        assert status(reader, "a", b"{}", held) == status(reader, "b", body, held) == 200
    assert status(reader, "a", body, ExitStack()) == 200


@pytest.mark.parametrize(("values", "expected"), [(80_000, 200), (80_001, 422)])
def test_json_is_limited_in_its_number_of_values(values, expected):
    body = b"[" + b",".join([b"0"] * values) + b"]"
    assert status(bodies.BodyReader(Settings()), "a", body, ExitStack()) == expected
