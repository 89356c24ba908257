"""What the room must know of each game, in a module named for it. `interfaces.py` lists it.

May import `beiz.games` and `beiz.plugins`.
"""
