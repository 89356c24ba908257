"""For Coiffeur: the arena's baseline and ablations, and the call to the open-hands solver.

May import `beiz.bots` and `beiz.games`; `train` only forwards to `beiz.lab.training.coiffeur`.
"""
