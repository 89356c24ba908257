"""The neural network: its input features, its weights and its forward pass.

May import `beiz.bots.ribs.kernels` and `beiz.bots.jit`.
"""
