"""Coiffeur in the lab: training, the baseline, and what the arena and the adapters need.

May import `beiz.bots` and `beiz.games`.
"""
