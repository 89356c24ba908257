"""The games as environments: PettingZoo, OpenSpiel and a fast batch, with one encoding for all.

May import `beiz.bots`, `beiz.plugins` and `beiz.games`. Each game has a folder for its own parts.
"""
