"""What self-play has learned: the playout policy and the strength of hands.

May import `kernels`. `beiz.lab.training.coiffeur` writes `learned.npz`.
"""
