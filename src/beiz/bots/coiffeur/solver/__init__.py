"""The exact result of a deal when all hands are open (a double-dummy solver).

May import `kernels`.
"""
