"""Training by self-play for the Coiffeur bots: the playout policy and the strength of hands.

May import `beiz.bots` and `beiz.games`.
"""
