"""Clubs: their rosters, tournaments and seasons. docs/http-clubs.md describes the routes.

May import the room's tables, results and shared parts, `beiz.tournaments` and `beiz.evenings`.
"""
