"""The notifications that wait to be sent, one for each device that has subscribed.

A feature adds them in the transaction of the change that they tell of, and withdraws them if they
go out of date. `room.notifications` sends them.
"""

import time
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from beiz.room.db.schema import devices, outbox, push_subscriptions
from beiz.room.http import tokens

GRACE_SECONDS = 3  # in which a page that is open can say that its player has seen the news


@dataclass(frozen=True)
class Notice:
    """It never holds a card. `title` and `body` are English templates, filled from `params`."""

    title: str
    body: str
    params: dict[str, str | int]
    path: str  # of the page that it opens
    seconds: float  # for which it is worth telling


class Claim(NamedTuple):
    """A notification that one node is sending."""

    id: str
    device: str
    topic: str
    notice: Notice
    expires_at: float
    attempts: int  # this one included


def add(connection: Connection, topic: str, notices: Mapping[str, Notice]) -> None:
    """`notices` go by players' ids. On a device, one replaces an earlier one of its `topic`."""
    subscribed = (
        select(devices.c.player_id, push_subscriptions.c.device_id)
        .join_from(push_subscriptions, devices)
        .where(devices.c.player_id.in_(notices))
        # Or one that is deleted meanwhile would fail the caller's transaction.
        .with_for_update(read=True, key_share=True, of=push_subscriptions)
    )
    now = time.time()
    rows = [
        {
            "id": tokens.new_id(),
            "device_id": device,
            "topic": topic,
            "notice": asdict(notices[player]),
            "due_at": now + GRACE_SECONDS,
            "expires_at": now + notices[player].seconds,
            "attempts": 0,
        }
        for player, device in connection.execute(subscribed)
    ]
    if rows:
        connection.execute(insert(outbox), rows)


def withdraw(connection: Connection, topic: str, players: Collection[str] | None = None) -> None:
    """Drops what is unsent of a topic, for these players or for all."""
    unsent = delete(outbox).where(outbox.c.topic == topic)
    if players is not None:
        theirs = select(devices.c.id).where(devices.c.player_id.in_(players))
        unsent = unsent.where(outbox.c.device_id.in_(theirs))
    connection.execute(unsent)


def has_due(connection: Connection) -> bool:
    due = select(outbox.c.id).where(outbox.c.due_at <= time.time())
    return connection.scalar(due.limit(1)) is not None


def claim(connection: Connection, most: int) -> list[Claim]:
    """Takes notifications that are due. No node gets them again, unless they are put back."""
    is_due = outbox.c.due_at <= time.time()
    oldest = select(outbox.c.id).where(is_due).order_by(outbox.c.due_at).limit(most)
    ids = connection.scalars(oldest.with_for_update(skip_locked=True)).all()
    taken = connection.execute(
        update(outbox)
        .where(outbox.c.id.in_(ids))
        .values(due_at=None, attempts=outbox.c.attempts + 1)
        .returning(outbox)
    )
    return [
        Claim(row.id, row.device_id, row.topic, Notice(**row.notice), row.expires_at, row.attempts)
        for row in taken
    ]


def put_back(connection: Connection, claimed: str, due_at: float) -> None:
    """Does nothing if it has been withdrawn meanwhile."""
    connection.execute(update(outbox).where(outbox.c.id == claimed).values(due_at=due_at))


def remove(connection: Connection, claimed: str) -> None:
    connection.execute(delete(outbox).where(outbox.c.id == claimed))


def delete_expired(connection: Connection) -> None:
    """Among them are those whose node died while sending, which may or may not have arrived."""
    connection.execute(delete(outbox).where(outbox.c.expires_at < time.time()))
