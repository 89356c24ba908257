"""Ribs: cards, options, the auction, the trick, chips and the game.

Imports only the shared modules of `beiz.games`.
"""
