"""The games for OpenSpiel, and its IS-MCTS bot for the arena.

Imports the lab's shared modules, `beiz.games` and OpenSpiel.
"""
