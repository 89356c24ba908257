"""A device's subscription to a push service."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Subscription:
    device_id: str
    endpoint: str  # the address to post to
    p256dh: str  # these two are the browser's keys, to which a message is encrypted
    auth: str
    language: str
    site: str  # this server's host name, by which a push service knows the sender
    server_key: str  # the public half of the key that signs for this subscription
    created_at: float
