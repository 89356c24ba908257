"""What Coiffeur's cards, rows and contracts are called, and how players spell them.

Imports `beiz.games` and the shared modules of `beiz.i18n`.
"""
