"""The games for OpenSpiel.

May import `beiz.lab.envs`, `beiz.games` and OpenSpiel.
"""
