"""What an outcome of a deal is worth on the slate, and what an open row is worth.

May import `learned` and `kernels`.
"""
