import asyncio
import socket
from contextlib import suppress

import pytest
import uvicorn
from starlette.responses import Response

from beiz.room import protocol


def answer_to(*parts):
    """What a server sends before it closes the connection."""

    async def talk():
        config = uvicorn.Config(
            Response(), http=protocol.BoundedHttp, lifespan="off", log_config=None
        )
        server, answer = uvicorn.Server(config), b""
        with socket.create_server(("127.0.0.1", 0)) as listening:
            serving = asyncio.create_task(server.serve([listening]))
            reader, writer = await asyncio.open_connection(*listening.getsockname())
            writer.writelines(parts)
            with suppress(ConnectionError):
                answer = await asyncio.wait_for(reader.read(), 60)
            writer.close()
            server.should_exit = True
            await serving
        return answer

    return asyncio.run(talk())


def test_large_headers_pass_but_endless_ones_do_not():
    start = b"GET / HTTP/1.1\r\nConnection: close\r\nCookie: "
    assert answer_to(start, b"x" * 60_000, b"\r\n\r\n").startswith(b"HTTP/1.1 200")
    assert b"at most 65536 bytes" in answer_to(start, b"x" * (65_537 - len(start)))


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\n"])
def test_a_request_that_never_ends_loses_its_connection(monkeypatch, sent):
    monkeypatch.setattr(protocol, "REQUEST_SECONDS", 0.05)
    assert answer_to(sent) == b""
