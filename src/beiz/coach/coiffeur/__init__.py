"""The coach for Coiffeur: reasons, hindsight, the weight of a mistake, and the adviser.

Imports `beiz.bots.coiffeur` and `beiz.games.coiffeur`.
"""
