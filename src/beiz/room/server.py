"""Running a node: its port, its database, and uvicorn."""

import errno
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from ipaddress import ip_address

import uvicorn
from prometheus_client import start_http_server

from beiz.room import garbage_collection, logs
from beiz.room.app import create_app
from beiz.room.db.engines import name_of, open_engine
from beiz.room.db.migrate import migrate
from beiz.room.db.sole_server import sole_server
from beiz.room.http import windows_loop
from beiz.room.http.protocol import BoundedHttp
from beiz.room.http.rate_limits import ConcurrencyCounter
from beiz.room.invitations import lan_addresses
from beiz.room.room import Room
from beiz.room.settings import BadSetting, Settings

SHUTDOWN_SECONDS = 10
# The proxy must be the one to close an idle connection, and Caddy keeps it for two minutes.
KEEP_ALIVE_SECONDS = 130
SPARE_FILES = 1024
SEND_TIMEOUT_MILLISECONDS = 120_000


@dataclass(frozen=True)
class Addresses:
    own: str
    shared: list[str]  # for other devices, the likeliest first
    database: str


def serve(
    host: str, port: int, database: str | None, announce: Callable[[Addresses], None]
) -> None:
    """Serves until SIGINT or SIGTERM. Raises a BeizError if it cannot start."""
    settings = Settings.from_environment()
    logs.start_logging(settings.log_format)
    with _bind(host, port) as listening, ExitStack() as held:
        engine = open_engine(database, wait_seconds=settings.database_seconds)
        held.enter_context(sole_server(engine))
        migrate(engine)
        addresses = _addresses(listening, settings, name_of(engine))
        room = Room(settings, engine, next(iter(addresses.shared), None))
        if settings.metrics_port:
            _serve_metrics(room)
        server = uvicorn.Server(_uvicorn_config(room))
        # uvicorn raises the signal again after a clean shutdown, which would spoil the exit status.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        _tune_process(settings)
        collector = garbage_collection.Collector()
        room.periodic_jobs.append((garbage_collection.STEP_SECONDS, collector.step))
        announce(addresses)
        server.run([listening])
    logs.info("stopped")


def _uvicorn_config(room: Room) -> uvicorn.Config:
    http = partial(BoundedHttp, room.settings, ConcurrencyCounter(), room.unsent)
    return uvicorn.Config(
        create_app(room),
        http=http,  # type: ignore[arg-type]
        loop=f"{windows_loop.__name__}:new_loop" if sys.platform == "win32" else "auto",
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=room.settings.trusted_proxies,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        ws_max_size=room.settings.message_bytes,
        ws_per_message_deflate=False,  # it would cost each connection more memory than its table
    )


def _bind(host: str, port: int) -> socket.socket:
    # asyncio sends small packets at once only if the socket names its protocol.
    listening = socket.socket(
        socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP
    )
    try:
        if os.name == "posix":
            listening.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # Closing a connection waits for what is unsent, and some readers never come back.
            listening.setsockopt(
                socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, SEND_TIMEOUT_MILLISECONDS
            )
        listening.bind((host, port))
        listening.listen()
    except (OSError, TypeError) as error:
        listening.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadSetting(
                "Port {port} is taken. Choose another with --port.", port=port
            ) from None
        raise _cannot_listen(host, port, error) from None
    return listening


def _serve_metrics(room: Room) -> None:
    host, port = room.settings.metrics_host, room.settings.metrics_port
    try:
        start_http_server(port, host, room.metrics.registry)
    except (OSError, OverflowError, ValueError) as error:
        raise _cannot_listen(host, port, error) from None


def _cannot_listen(host: str, port: int, error: Exception) -> BadSetting:
    reason = getattr(error, "strerror", None) or str(error)
    return BadSetting(
        "Cannot listen on {host}, port {port}: {reason}.", host=host, port=port, reason=reason
    )


def _addresses(listening: socket.socket, settings: Settings, database: str) -> Addresses:
    host, port = listening.getsockname()[:2]
    address = ip_address(host)
    own = _url("localhost" if address.is_unspecified else host, port)
    if settings.public_url:
        shared = [settings.public_url.rstrip("/")]
    elif address.is_unspecified:
        shared = [_url(lan, port) for lan in lan_addresses()]
    else:
        shared = [] if address.is_loopback else [own]
    return Addresses(own, shared, database)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _tune_process(settings: Settings) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * settings.connections + SPARE_FILES  # each page also keeps one for HTTP
        with suppress(ValueError, OSError):
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
    # The database threads need the GIL back after each statement, and would wait 5 ms each time.
    sys.setswitchinterval(0.0005)
