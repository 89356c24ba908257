"""The SQL of subscriptions, and of the server's signing keys."""

import time
from collections.abc import Collection
from dataclasses import asdict

from sqlalchemy import Connection, delete, insert, select, update

from beiz.games.interfaces import Json
from beiz.room.auth import store as auth
from beiz.room.auth.model import no_player
from beiz.room.db.schema import devices, outbox, push_keys, push_subscriptions
from beiz.room.notifications.model import Subscription


def public_key(connection: Connection) -> str | None:
    """The key for new subscriptions. Restoring a backup may have added others."""
    oldest = select(push_keys.c.public).order_by(push_keys.c.created_at, push_keys.c.public)
    found: str | None = connection.scalar(oldest.limit(1))
    return found


def add_first_key(connection: Connection, public: str, private: str) -> str:
    """Returns the key in use, which is another if a request has come first."""
    if earlier := public_key(connection):
        return earlier
    row = {"public": public, "private": private, "created_at": time.time()}
    connection.execute(insert(push_keys), row)
    return public


def endpoint_of(connection: Connection, device: str) -> str | None:
    own = select(push_subscriptions.c.endpoint).where(push_subscriptions.c.device_id == device)
    found: str | None = connection.scalar(own)
    return found


def save(connection: Connection, subscription: Subscription) -> None:
    """Replaces the device's own, and that of an earlier player in the same browser. Raises 401."""
    device, row = subscription.device_id, asdict(subscription)
    if not connection.scalar(select(devices.c.id).where(devices.c.id == device).with_for_update()):
        raise no_player()
    is_own = push_subscriptions.c.device_id == device
    is_same = push_subscriptions.c.endpoint == subscription.endpoint
    connection.execute(delete(push_subscriptions).where(is_same, ~is_own))
    if not connection.execute(update(push_subscriptions).where(is_own), row).rowcount:
        connection.execute(insert(push_subscriptions), row)


def forget(connection: Connection, device: str, endpoint: str | None = None) -> None:
    """With an `endpoint`, only if the device has not subscribed anew."""
    own = delete(push_subscriptions).where(push_subscriptions.c.device_id == device)
    connection.execute(own.where(push_subscriptions.c.endpoint == endpoint) if endpoint else own)


def with_private_keys(
    connection: Connection, device_ids: Collection[str]
) -> dict[str, tuple[Subscription, str]]:
    found = connection.execute(
        select(push_subscriptions, push_keys.c.private)
        .join_from(push_subscriptions, push_keys)
        .where(push_subscriptions.c.device_id.in_(device_ids))
    )
    return {row.device_id: (Subscription(*row[:-1]), row.private) for row in found}


def export(connection: Connection, player: str) -> Json:
    own = [device["id"] for device in auth.devices_of(connection, player)]
    subscribed = select(push_subscriptions).where(push_subscriptions.c.device_id.in_(own))
    unsent = select(outbox.c.device_id, outbox.c.notice).where(outbox.c.device_id.in_(own))
    return {
        name: [dict(row) for row in connection.execute(query).mappings()]
        for name, query in {"subscriptions": subscribed, "unsent": unsent}.items()
    }
