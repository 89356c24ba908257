import asyncio
import json
from functools import partial

import pytest
from fixtures.room.table_states import running_room, until

from beiz.room.http.middleware import DIRECT_SEND
from beiz.room.slates import store
from beiz.room.slates.followers import Followers
from beiz.room.slates.model import Slate


class Socket:
    def __init__(self):
        self.revisions, self.scope = [], {DIRECT_SEND: self.send}

    async def send(self, message):
        self.revisions.append(json.loads(message["text"])["revision"])

    async def receive(self):
        await asyncio.Event().wait()


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_change_is_serialised_once_for_all_followers(database_url, monkeypatch):
    serialised, as_text = [], Slate.as_text
    monkeypatch.setattr(Slate, "as_text", lambda slate: serialised.append(1) or as_text(slate))
    slate = Slate("s", "someone", '{"entries":[]}', "writer", None, 0, 0, 0.0)

    async def check():
        async with running_room(database_url) as room:
            followers, sockets = (
                Followers(room.database, room.pubsub),
                [Socket() for _ in range(20)],
            )
            await room.database.write(partial(store.add, slate=slate, settings=room.settings))
            serving = [asyncio.create_task(followers.serve(each, "s")) for each in sockets]
            await until(lambda: all(each.revisions == [0] for each in sockets))
            offer = partial(Slate.with_offer, writer="writer", code="code", count=0)
            await room.database.write(partial(store.change, slate_id="s", step=offer))
            followers.notify("s")
            await until(lambda: all(each.revisions == [0, 1] for each in sockets))
            for task in serving:
                task.cancel()

    asyncio.run(check())
    assert len(serialised) == 2
