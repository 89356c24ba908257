"""Monte Carlo search over the hidden cards, with a model of the other players.

May import `slate_value`, `network`, `solver`, `learned` and `kernels`.
"""
