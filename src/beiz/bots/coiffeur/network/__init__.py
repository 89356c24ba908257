"""The net that values each card from one seat's hand and what all have seen, and play by it.

May import `learned`, `solver` and `kernels`.
"""
