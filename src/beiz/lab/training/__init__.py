"""How the bots' weights are trained and studied, with a folder for each game.

May import `beiz.lab.arena`, `beiz.lab.envs`, `beiz.bots` and `beiz.games`. Play needs none of it.
"""
