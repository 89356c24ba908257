"""Coiffeur's actions, observation, text, measures, batch kernels and fast opponents.

May import `beiz.lab.envs`, `beiz.bots.coiffeur` and `beiz.games`.
"""
