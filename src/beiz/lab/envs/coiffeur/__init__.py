"""Coiffeur's actions, observation, text, measures and batch kernels.

May import `beiz.lab.envs`, `beiz.bots.coiffeur` and `beiz.games`.
"""
