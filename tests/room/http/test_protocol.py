import asyncio
import socket
from contextlib import asynccontextmanager, suppress
from functools import partial

import pytest
import uvicorn
from starlette.responses import Response
from starlette.websockets import WebSocket
from websockets.asyncio.client import connect

from beiz.room.http import protocol
from beiz.room.http.rate_limits import ConcurrencyCounter
from beiz.room.http.unsent import UnsentBytes
from beiz.room.settings import Settings

REQUEST = b"GET / HTTP/1.1\r\nConnection: close\r\nCookie: "
END = b"\r\n\r\n"


async def echo(scope, receive, send):
    if scope["type"] == "http":
        await Response()(scope, receive, send)
    else:
        await (socket := WebSocket(scope, receive, send)).accept()
        async for text in socket.iter_text():
            await socket.send_text(text)


@asynccontextmanager
async def serving(**settings):
    http = partial(protocol.BoundedHttp, Settings(**settings), ConcurrencyCounter(), UnsentBytes())
    server = uvicorn.Server(uvicorn.Config(echo, http=http, lifespan="off", log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listening:
        task = asyncio.create_task(server.serve([listening]))
        async with asyncio.timeout(120):
            yield listening.getsockname()
        server.should_exit = True
        await task


async def answer(connection, *parts):
    """What the server sends before it closes the connection."""
    reader, writer = connection
    writer.write(b"".join(parts))
    try:
        with suppress(ConnectionError):
            return await reader.read()
        return b""
    finally:
        writer.close()


def answer_to(*parts):
    async def talk():
        async with serving() as address:
            return await answer(await asyncio.open_connection(*address), *parts)

    return asyncio.run(talk())


def test_headers_may_reach_the_limit_but_not_pass_it():
    assert answer_to(REQUEST.ljust(65_536 - len(END), b"x"), END).startswith(b"HTTP/1.1 200")
    assert b"at most 65536 bytes" in answer_to(REQUEST.ljust(65_537, b"x"))


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\n"])
def test_a_request_that_never_ends_loses_its_connection(monkeypatch, sent):
    monkeypatch.setattr(protocol, "REQUEST_SECONDS", 0.05)
    assert answer_to(sent) == b""


def test_a_client_has_only_so_many_connections_beside_its_websockets():
    async def talk():
        async with (
            serving(connections_per_client=1, trusted_proxies="10.0.0.0/8") as address,
            connect("ws://{}:{}".format(*address), proxy=None) as websocket,
        ):
            first, second, third = [await asyncio.open_connection(*address) for _ in range(3)]
            assert b"already has 2 connections" in await answer(third)
            assert (await answer(first, REQUEST, END)).startswith(b"HTTP/1.1 200")
            fourth = await asyncio.open_connection(*address)
            for connection in (fourth, second):
                assert (await answer(connection, REQUEST, END)).startswith(b"HTTP/1.1 200")
            await websocket.send("Hoi")
            assert await websocket.recv() == "Hoi"

    asyncio.run(talk())


def test_a_proxy_may_open_any_number_of_connections():
    async def talk():
        async with serving(connections_per_client=1) as address:
            for connection in reversed([await asyncio.open_connection(*address) for _ in "123"]):
                assert (await answer(connection, REQUEST, END)).startswith(b"HTTP/1.1 200")

    asyncio.run(talk())
