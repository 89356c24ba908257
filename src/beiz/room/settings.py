"""What a host can set. Each field is read from the environment as BEIZ_<FIELD>."""

import os
from functools import cached_property
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any, Literal, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from pydantic import (
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from beiz.games.errors import N_, BeizError
from beiz.room.push_services import USUAL, PushServices

DAY = 24 * 60 * 60
USUAL_REQUESTS_PER_SECOND = 400
# The message for a bad value of each text field. All other fields that can be bad are numbers.
_MESSAGES = {
    "log_format": N_("BEIZ_LOG_FORMAT must be text or json."),
    "public_url": N_("BEIZ_PUBLIC_URL must look like https://jass.example.org, with no path."),
    "time_zone": N_("BEIZ_TIME_ZONE must name a time zone, such as Europe/Zurich."),
    "push_services": N_(
        "BEIZ_PUSH_SERVICES must list hosts, as in fcm.googleapis.com,*.push.apple.com, or be none."
    ),
    "trusted_proxies": N_(
        "BEIZ_TRUSTED_PROXIES must list addresses or networks, as in 127.0.0.1,10.0.0.0/8."
    ),
}


class BadSetting(BeizError):
    """The environment holds a value that the server cannot start with."""


class Settings(BaseSettings):
    """docs/hosting.md explains each field."""

    model_config = SettingsConfigDict(env_prefix="BEIZ_", frozen=True, allow_inf_nan=False)

    public_url: str = ""
    trusted_proxies: str = "127.0.0.1,::1"
    time_zone: ZoneInfo | None = None
    push_services: str = USUAL
    log_format: Literal["text", "json"] = "text"
    metrics_port: NonNegativeInt = 0
    metrics_host: str = "127.0.0.1"

    body_bytes: PositiveInt = 256_000
    upload_bytes: PositiveInt = 8_000_000
    message_bytes: PositiveInt = 4_096
    name_length: PositiveInt = 24
    chat_length: PositiveInt = 300
    chats_per_minute: PositiveInt = 30
    requests_per_second: PositiveInt = USUAL_REQUESTS_PER_SECOND
    tables_per_client: PositiveInt = 500
    tables: PositiveInt = 50_000
    storage_per_client: PositiveInt = 100_000_000
    connections_per_client: PositiveInt = 500
    connections: PositiveInt = 10_000
    unread_messages: PositiveInt = 256

    tables_in_memory: PositiveInt = 5_000
    table_cache_bytes: PositiveInt = 100_000_000
    idle_seconds: PositiveFloat = 300
    vote_seconds: PositiveFloat = 60
    patience_seconds: NonNegativeFloat = 60
    database_seconds: PositiveFloat = 2
    bot_threads: PositiveInt = max(1, min(4, (os.cpu_count() or 1) - 1))
    keep_abandoned_days: NonNegativeFloat = 90
    keep_finished_days: NonNegativeFloat = 0

    @classmethod
    def from_environment(cls) -> Self:
        """Raises BadSetting, which names the variable."""
        try:
            return cls()
        except ValidationError as error:
            first = error.errors()[0]
        field = str(first["loc"][0])
        if field in _MESSAGES:
            raise BadSetting(_MESSAGES[field])
        raise BadSetting(
            "{variable} must be a positive number, not {value}.",
            variable=f"BEIZ_{field.upper()}",
            value=repr(first["input"]),
        )

    @cached_property
    def proxy_networks(self) -> list[IPv4Network | IPv6Network]:
        return _networks(self.trusted_proxies)

    @cached_property
    def push_service_list(self) -> PushServices:
        return PushServices(self.push_services)

    @model_validator(mode="before")
    @classmethod
    def _strip_spaces(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Ignores the spaces around a value. A blank value leaves the default."""
        return {
            field: value.strip() if isinstance(value, str) else value
            for field, value in values.items()
            if str(value).strip()
        }

    @field_validator("public_url")
    @classmethod
    def _check_origin(cls, url: str) -> str:
        parts = urlsplit(url)
        is_bare = parts.path in ("", "/") and not (parts.query or parts.fragment)
        if url and not (parts.scheme in ("http", "https") and parts.netloc and is_bare):
            raise ValueError("not an origin")
        return url

    @field_validator("push_services")
    @classmethod
    def _check_push_services(cls, listed: str) -> str:
        PushServices(listed)
        return listed

    @field_validator("trusted_proxies")
    @classmethod
    def _check_proxies(cls, listed: str) -> str:
        _networks(listed)  # uvicorn would accept a host name or a typo, and never match it
        return listed


def _networks(listed: str) -> list[IPv4Network | IPv6Network]:
    names = ["0.0.0.0/0", "::/0"] if listed == "*" else listed.split(",")
    return [ip_network(name.strip()) for name in names]
