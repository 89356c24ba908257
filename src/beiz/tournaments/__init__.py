"""The draw, rankings, seasons and ratings, as pure functions.

May import `beiz.games`, and nothing else of Beiz.
"""
