"""The database: engines, schema, migrations, backups, and messages between nodes (`pubsub`).

Knows rows, and nothing of games or routes. Of the room it may import `room.http` and the log.
"""
