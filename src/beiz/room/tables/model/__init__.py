"""A table's state, as immutable values: its game, seats, policy, votes and chat.

May import `beiz.games` and `room.games`, and nothing else of the room.
"""
