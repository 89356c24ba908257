"""For researchers: the arena, training, and adapters for PettingZoo and OpenSpiel.

May import `beiz.bots` and `beiz.games`. Importing this package loads nothing heavy.
"""
