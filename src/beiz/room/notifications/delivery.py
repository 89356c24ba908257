"""Sending one notification, and what follows from the push service's answer."""

import time
from functools import partial

from beiz.room import logs, outbox
from beiz.room.http import tokens
from beiz.room.http.clients import in_thread
from beiz.room.notifications import store, webpush
from beiz.room.notifications.messages import message_json
from beiz.room.notifications.model import Subscription
from beiz.room.notifications.webpush import Outcome
from beiz.room.room import Room

RETRY_SECONDS = (30, 300, 1800)
TOPIC_LENGTH = 32  # the most that a service takes


async def deliver(room: Room, claim: outbox.Claim, to: Subscription, private_key: str) -> None:
    """Raises Unavailable, and the notification then stays claimed until it expires."""
    finish = partial(outbox.remove, claimed=claim.id)
    # The host may have shortened the list since the device subscribed.
    if to.endpoint in room.settings.push_service_list and claim.expires_at > time.time():
        request = await in_thread(partial(_request, claim, to, private_key))
        outcome, reason = await webpush.post(request)
        room.metrics.notifications.labels(outcome.name.lower()).inc()
        if outcome is Outcome.GONE:
            finish = partial(store.forget, device=to.device_id, endpoint=to.endpoint)
        elif outcome is Outcome.BUSY and claim.attempts <= len(RETRY_SECONDS):
            due_at = time.time() + RETRY_SECONDS[claim.attempts - 1]
            finish = partial(outbox.put_back, claimed=claim.id, due_at=due_at)
        elif outcome is not Outcome.SENT:
            logs.warning("notification lost", service=to.endpoint.split("/")[2], reason=reason)
    await room.database.write(finish)


def _request(claim: outbox.Claim, to: Subscription, private_key: str) -> webpush.Post:
    # A service reads the topic, and a table's id would let it watch the game.
    topic = tokens.derive(to.auth, claim.topic)[:TOPIC_LENGTH]
    message = message_json(claim.notice, claim.topic, to.language)
    return webpush.sealed(to, private_key, message, topic, max(0, claim.expires_at - time.time()))
