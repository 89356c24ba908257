"""The neural network: its input features, its weights, its forward pass and the critic.

May import `beiz.bots.ribs.kernels` and `beiz.bots.jit`.
"""
