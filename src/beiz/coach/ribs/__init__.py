"""The coach's parts for Ribs, as `beiz.coach.interfaces` describes them.

May import `beiz.bots.ribs` and `beiz.games.ribs`.
"""
