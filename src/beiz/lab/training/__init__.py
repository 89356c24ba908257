"""Training for the bots, one folder a game. It writes the weights that they play by.

May import `beiz.bots`, `beiz.games` and the rest of `beiz.lab`.
"""
