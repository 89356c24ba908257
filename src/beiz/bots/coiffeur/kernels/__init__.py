"""The rules of card play on bitboards, compiled by Numba.

May import `beiz.bots.jit` and `beiz.games`.
"""
