"""Ribs's actions, observation, text, measures and batch kernels.

May import `beiz.lab.envs`, `beiz.bots.ribs` and `beiz.games`.
"""
