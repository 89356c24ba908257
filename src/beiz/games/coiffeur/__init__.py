"""Coiffeur-Schieber Jass: cards, contracts, options, one deal, the slate and the game.

Imports only the shared modules of `beiz.games`.
"""
