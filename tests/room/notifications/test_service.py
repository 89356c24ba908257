"""What is sent, how often, and what follows from a stand-in's answers. All is on loopback."""

import asyncio
import socket
import time
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial

import pytest
from fixtures.room.push_service import PushService
from fixtures.room.table_states import present, running_room, seated
from sqlalchemy import func, select

from beiz.room import outbox
from beiz.room.auth import store as auth
from beiz.room.auth.model import device_of
from beiz.room.db import schema
from beiz.room.notifications import delivery, store, webpush
from beiz.room.notifications.model import Subscription
from beiz.room.notifications.service import NotificationService
from beiz.room.tables.changes import attending, chatting, playing, voting

NOTICE = outbox.Notice("Your turn", "Your turn", {}, "/", 3600)


class Rig:
    """Nodes on one database. The test says when they send."""

    def __init__(self, rooms):
        self.room, self.write = rooms[0], rooms[0].database.write
        self.services = [NotificationService(room) for room in rooms]

    async def player(self, inbox):
        inbox.server_key = await self.services[0].public_key()

        def add(connection):
            player = auth.add_player(connection, "Vreni")
            device = device_of(auth.add_device(connection, player, "", None))
            browser = (inbox.subscription["endpoint"], *inbox.subscription["keys"].values())
            site = ("en", "beiz.test", inbox.server_key, time.time())
            store.save(connection, Subscription(device, *browser, *site))
            return player

        return await self.write(add)

    async def tell(self, *inboxes):
        notices = {await self.player(inbox): NOTICE for inbox in inboxes}
        await self.write(partial(outbox.add, topic="test", notices=notices))

    async def send(self):
        await asyncio.gather(*(service.send_due() for service in self.services))
        await asyncio.gather(*(post for service in self.services for post in service._posts))

    async def count(self, table):
        return await self.room.database.read(
            lambda connection: connection.scalar(select(func.count()).select_from(table))
        )


@pytest.fixture
def rig(push_service, monkeypatch):
    monkeypatch.setattr(outbox, "GRACE_SECONDS", 0)
    monkeypatch.setattr(delivery, "RETRY_SECONDS", (0, 0))

    @asynccontextmanager
    async def running(url, nodes=1, listed=push_service.origin):
        async with AsyncExitStack() as stack:
            rooms = [running_room(url, push_services=listed) for _ in range(nodes)]
            yield Rig([await stack.enter_async_context(room) for room in rooms])

    return running


def test_two_nodes_send_each_notification_once(rig, postgres, push_service):
    inboxes = [push_service.inbox() for _ in range(12)]

    async def check():
        async with rig(postgres.new_database(), nodes=2) as nodes:
            await nodes.tell(*inboxes)
            await nodes.send()
            await nodes.send()
            assert await nodes.count(schema.outbox) == 0

    asyncio.run(check())
    assert [len(inbox.messages) for inbox in inboxes] == [1] * 12


def test_what_follows_from_each_answer(rig, database_url, push_service):
    target, unlisted = push_service.inbox(), PushService()
    moved = {"Location": target.subscription["endpoint"]}
    tries = {
        push_service.inbox((404, {})): 1,
        push_service.inbox((410, {})): 1,
        push_service.inbox((302, moved)): 1,
        push_service.inbox((307, moved)): 1,
        push_service.inbox((403, {})): 1,
        push_service.inbox((429, {})): 2,
        push_service.inbox(*[(503, {})] * 9): 3,
        unlisted.inbox(): 0,  # as after the host has shortened the list
    }

    async def check():
        async with rig(database_url) as node:
            await node.tell(*tries)
            for _ in range(4):
                await node.send()
            assert await node.count(schema.outbox) == 0
            assert await node.count(schema.push_subscriptions) == len(tries) - 2

    asyncio.run(check())
    unlisted.stop()
    assert {inbox: len(inbox.posts) for inbox in tries} == tries
    assert target.posts == []


def test_a_post_is_tried_again_only_if_it_cannot_have_arrived(deaf_port, monkeypatch):
    def outcome(port):
        request = webpush.Post(f"http://127.0.0.1:{port}/", {}, b"")
        return asyncio.run(webpush.post(request))[0]

    assert outcome(deaf_port) is webpush.Outcome.BUSY
    monkeypatch.setattr(webpush, "POST_SECONDS", 1)
    monkeypatch.setattr(webpush, "CONNECT_SECONDS", None)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert outcome(silent.getsockname()[1]) is webpush.Outcome.FAILED


def move(state):
    action = state.game.legal_actions()[-1]
    return playing.person_moves(state, state.progress.to_act, action, state.progress.version)


def test_a_slow_game_tells_only_whom_it_waits_for_and_only_once(rig, database_url, push_service):
    inboxes = [push_service.inbox() for _ in range(4)]

    async def check():
        async with rig(database_url) as node:
            players = [await node.player(inbox) for inbox in inboxes]

            async def open_table(**policy):
                state = seated(policy=policy)
                for seat, player in enumerate(players):
                    state = state.with_seat(seat, player=player)
                return await node.room.tables.create(state, "someone")

            async def told(*changes):
                for change in changes:
                    await table.change(change)
                await node.send()
                new = {seat: inbox.messages for seat, inbox in enumerate(inboxes) if inbox.posts}
                for inbox in inboxes:
                    inbox.posts.clear()
                return {seat: [each["title"] for each in got] for seat, got in new.items()}

            def look(state):
                return attending.look(state, state.progress.to_act, state.progress.version)

            def agree(seat):
                return lambda state: voting.answer(state, 1, seat, agree=True)

            def ask_back(state):
                return voting.propose(state, 3, "take-back", None, present(), node.room.settings)

            table = await open_table()
            assert await told(move) == {}
            table = await open_table(slow=True)
            assert await told() == {0: ["Your turn"]}
            pause, resume = partial(replace, paused_by=1), attending.resume
            assert await told(lambda state: chatting.say(state, 1, "?", None), pause, resume) == {}
            assert await told(move, move) == {2: ["Your turn"]}
            assert await told(move, look) == {}
            assert await told(move, look, ask_back, agree(0)) == {
                1: ["Your answer, please"],
                2: ["Your answer, please"],
            }
            assert await told(agree(1), agree(2)) == {3: ["Your turn"]}
            assert await told(move, playing.stop) == {}

    asyncio.run(check())
