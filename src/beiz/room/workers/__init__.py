"""Where bots think: off the event loop, and the strong ones in a process of their own.

May import bots; knows nothing of tables or routes.
"""
