"""A player's own routes: their devices, games, record and ratings, and all that is stored of them.

May import `room.tables`, `room.results` and `room.auth`.
"""
