"""Web Push: devices' subscriptions, and sending them what waits in `room.outbox`.

May import the room's shared parts, and no other feature. `webpush` loads only on first use.
"""
