"""Puzzles: positions with a checked answer, from a player's mistakes or from the shipped sets.

May import the rest of `beiz.coach`. `model` and `shipped` load no search, so the server uses them.
"""
