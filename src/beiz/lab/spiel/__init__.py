"""OpenSpiel's IS-MCTS bot, under its published name in the arena. May import `beiz.lab.envs`.

The games themselves are adapted to OpenSpiel in `beiz.lab.envs.openspiel`.
"""
