"""What a host can set. Each field is read from the environment as BEIZ_<FIELD>."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any, Self
from urllib.parse import urlsplit

from beiz.games.errors import BeizError

DAY = 24 * 60 * 60
MAY_BE_ZERO = {"keep_abandoned_days", "keep_finished_days", "metrics_port", "patience_seconds"}


class BadSetting(BeizError):
    """The environment holds a value that the server cannot start with."""


@dataclass(frozen=True)
class Settings:
    """docs/hosting.md explains each field."""

    public_url: str = ""
    trusted_proxies: str = "127.0.0.1,::1"
    log_format: str = "text"
    metrics_port: int = 0
    metrics_host: str = "127.0.0.1"

    body_bytes: int = 256_000
    upload_bytes: int = 8_000_000
    message_bytes: int = 4_096
    name_length: int = 24
    chat_length: int = 300
    chats_per_minute: int = 30
    requests_per_second: int = 400
    tables_per_client: int = 500
    tables: int = 50_000
    connections_per_client: int = 500
    connections: int = 10_000
    unread_messages: int = 256

    tables_in_memory: int = 5_000
    idle_seconds: float = 300
    vote_seconds: float = 60
    patience_seconds: float = 60
    database_seconds: float = 2
    bot_threads: int = max(1, min(4, (os.cpu_count() or 1) - 1))
    keep_abandoned_days: float = 90
    keep_finished_days: float = 0

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """Raises BadSetting, which names the variable."""
        values: dict[str, Any] = {}
        for field in fields(cls):
            if text := environment.get(_variable(field.name), "").strip():
                values[field.name] = (
                    text if field.type is str else _number(field.name, text, field.type)
                )
        return cls(**values)

    def __post_init__(self) -> None:
        if self.log_format not in ("text", "json"):
            raise BadSetting("BEIZ_LOG_FORMAT must be text or json.")
        if self.public_url and not _is_origin(self.public_url):
            raise BadSetting(
                "BEIZ_PUBLIC_URL must look like https://jass.example.org, with no path."
            )
        try:
            self.proxy_networks  # noqa: B018
        except ValueError:
            # uvicorn would take a host name or a slip for an address that never comes.
            raise BadSetting(
                "BEIZ_TRUSTED_PROXIES must list addresses or networks, as in 127.0.0.1,10.0.0.0/8."
            ) from None

    @cached_property
    def proxy_networks(self) -> list[IPv4Network | IPv6Network]:
        listed = "0.0.0.0/0,::/0" if self.trusted_proxies == "*" else self.trusted_proxies
        return [ip_network(each.strip()) for each in listed.split(",")]


def _variable(field: str) -> str:
    return f"BEIZ_{field.upper()}"


def _number(field: str, text: str, kind: Any) -> float:
    try:
        number: float = kind(text)
    except ValueError:
        number = -1
    if not 0 <= number < math.inf or (number == 0 and field not in MAY_BE_ZERO):
        raise BadSetting(
            "{variable} must be a positive number, not {value}.",
            variable=_variable(field),
            value=repr(text),
        )
    return number


def _is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    is_bare = parts.path in ("", "/") and not (parts.query or parts.fragment)
    return parts.scheme in ("http", "https") and bool(parts.netloc) and is_bare
