"""The SQL of players and their devices. Each function takes a connection from `Database`."""

import time
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from beiz.games.checks import one_line
from beiz.games.errors import N_
from beiz.room.auth.model import Player, no_player, player_token
from beiz.room.db.schema import devices, players
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError

MOST_DEVICES = 20
RETRY_SECONDS = 3600  # for so long, a request with the same key gets the same token
LINK_SECONDS = 900
LONGEST_LABEL = 40
ROW_BYTES = 400  # about what a player or a device takes, with its indexes

_BY_DEVICE = (
    select(players.c.id, players.c.name, devices.c.id, devices.c.token_hash)
    .join_from(devices, players)
    .where(devices.c.id == bindparam("device"))
)


def find(connection: Connection, device: str) -> Player | None:
    found = connection.execute(_BY_DEVICE, {"device": device}).first()
    return Player(*found) if found else None


def lock(connection: Connection, player: str, *, to_delete: bool = False) -> None:
    """Keeps the player from being deleted until this transaction ends. Raises 401 if they are."""
    row = select(players.c.id).where(players.c.id == player)
    if not connection.scalar(row.with_for_update(key_share=not to_delete)):
        raise no_player()


def add_player(connection: Connection, name: str) -> str:
    player = tokens.new_id()
    row = {"id": player, "name": name, "created_at": time.time()}
    connection.execute(insert(players), row)
    return player


def rename(connection: Connection, player: str, name: str) -> list[str]:
    """Returns the ids of the player's devices."""
    connection.execute(update(players).where(players.c.id == player).values(name=name))
    return [device["id"] for device in devices_of(connection, player)]


def delete_player(connection: Connection, player: str) -> None:
    connection.execute(delete(players).where(players.c.id == player))


def add_device(connection: Connection, player: str, label: str, key: str | None) -> str:
    """Returns the new device's token. Raises 409 past the limit."""
    lock(connection, player)
    check_room_for_devices(connection, player, 1)
    label = one_line(label)[:LONGEST_LABEL]
    device, now = tokens.new_id(), time.time()
    token = player_token(device, tokens.derive(key, device) if key else tokens.new_token())
    row = {"id": device, "player_id": player, "label": label, "created_at": now, "seen_at": now}
    hashes = {"token_hash": tokens.digest(token), "key_hash": key and tokens.digest(key)}
    connection.execute(insert(devices), row | hashes)
    return token


def check_room_for_devices(connection: Connection, player: str, more: int) -> None:
    if len(devices_of(connection, player)) + more > MOST_DEVICES:
        template = N_("A player can have {limit} devices. Remove one first.")
        raise ApiError(409, "too-many-devices", template, limit=MOST_DEVICES)


def token_for_retry(connection: Connection, key: str | None) -> str | None:
    """The token of the device that a recent request with this key has made."""
    if key is None:
        return None
    same_key = devices.c.key_hash == tokens.digest(key)
    is_old = devices.c.created_at < time.time() - RETRY_SECONDS
    connection.execute(update(devices).where(same_key, is_old).values(key_hash=None))
    device = connection.scalar(select(devices.c.id).where(same_key))
    return player_token(device, tokens.derive(key, device)) if device else None


def devices_of(connection: Connection, player: str) -> list[dict[str, Any]]:
    shown = select(*devices.c["id", "label", "created_at", "seen_at"])
    own = shown.where(devices.c.player_id == player).order_by(devices.c.created_at)
    return [dict(row) for row in connection.execute(own).mappings()]


def mark_seen(connection: Connection, device: str) -> None:
    connection.execute(update(devices).where(devices.c.id == device).values(seen_at=time.time()))


def revoke(connection: Connection, player: str, device: str) -> None:
    """Raises 404, or 409 for the last device, without which nobody could reach the player."""
    lock(connection, player)
    own = [each["id"] for each in devices_of(connection, player)]
    if device not in own:
        raise ApiError(404, "no-device", N_("That device has been removed already."))
    if len(own) == 1:
        template = N_("This is your only device. Add another first, or delete your player.")
        raise ApiError(409, "last-device", template)
    connection.execute(delete(devices).where(devices.c.id == device))


def move_devices(connection: Connection, old: str, new: str) -> None:
    connection.execute(update(devices).where(devices.c.player_id == old).values(player_id=new))


def offer_link(connection: Connection, device: str) -> str:
    """A code that lets one more device in. It replaces this device's last one."""
    code = f"{device}-{tokens.new_token()}"
    offer = {"link_hash": tokens.digest(code), "linked_until": time.time() + LINK_SECONDS}
    connection.execute(update(devices).where(devices.c.id == device).values(offer))
    return code


def read_link(connection: Connection, code: str, *, use_up: bool = False) -> Player:
    """The player who offered the code. Raises 404 if it is wrong, used or too old."""
    device = code.partition("-")[0]
    if tokens.is_id(device):
        offered = (
            devices.c.id == device,
            devices.c.link_hash == tokens.digest(code),
            devices.c.linked_until > time.time(),
        )
        check = (
            update(devices).where(*offered).values(link_hash=None).returning(devices.c.id)
            if use_up
            else select(devices.c.id).where(*offered)
        )
        if connection.scalar(check) and (player := find(connection, device)):
            return player
    template = N_("This link is used up or too old. Make a new one on your other device.")
    raise ApiError(404, "no-link", template)
