"""The search: sampling the hidden cards, the opponent model, rollouts and the final choice.

May import `beiz.bots.ribs.network`, `beiz.bots.ribs.kernels` and what they may.
"""
