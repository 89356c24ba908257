"""Ribs in the lab: training, baselines, styles and exploiters, and what the adapters need.

May import `beiz.bots` and `beiz.games`.
"""
