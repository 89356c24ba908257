"""Coiffeur's arena entrants for comparison: the baseline and the ablations.

May import `beiz.bots` and `beiz.games`; `train` only forwards to `beiz.lab.training.coiffeur`.
"""
