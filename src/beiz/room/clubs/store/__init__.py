"""Clubs in the database: `rows` maps each class to its SQL table, and `queries` has the rest.

May import `clubs.model` and `room.db`.
"""
