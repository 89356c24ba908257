"""Ribs for the arena: a baseline, fixed styles and exploiters. Also the strategy study.

May import `beiz.lab.training.ribs`, `beiz.bots` and `beiz.games`.
"""
