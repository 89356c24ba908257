"""Hints and reviews, built on the bots' appraisals. Each game's folder has its own parts.

May import `beiz.bots`, `beiz.i18n` and `beiz.games`. Numba loads only once a move is judged.
"""
