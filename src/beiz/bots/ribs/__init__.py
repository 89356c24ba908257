"""The Ribs bots: the published advice, and a learned policy with a search on rank counts.

May import `beiz.games` and `beiz.bots`. `book` needs neither NumPy nor Numba.
"""
