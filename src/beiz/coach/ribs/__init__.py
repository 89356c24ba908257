"""The coach's parts for Ribs, as `beiz.coach.interfaces` describes them.

May import `beiz.games.ribs`.
"""
