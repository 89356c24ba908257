"""The coach's parts for Coiffeur, as `beiz.coach.interfaces` describes them.

May import `beiz.bots.coiffeur` and `beiz.games.coiffeur`.
"""
