"""Which player sends a request: players, their devices, and the tokens that those hold.

May import `room.db` and `room.http`.
"""
