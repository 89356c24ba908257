"""Ribs's actions, observation, text, measures, batch kernels and fast opponents.

May import `beiz.lab.envs`, `beiz.bots.ribs` and `beiz.games`.
"""
