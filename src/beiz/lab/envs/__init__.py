"""The games as environments: Gymnasium, PettingZoo, OpenSpiel and a batch, with one encoding.

May import `beiz.bots`, `beiz.plugins` and `beiz.games`. Each game has a folder for its own parts.
"""
