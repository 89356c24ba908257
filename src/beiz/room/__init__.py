"""The card room's server: tables, seats, bot turns, storage and routes.

May import coach, sheets, bots, words and games; never NumPy or Numba in the serving process.
"""
