"""The rules of Ribs on rank counts, compiled with Numba, and the conversion from views.

May import `beiz.games` and `beiz.bots.jit`.
"""
