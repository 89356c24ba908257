"""The coach for Ribs: reasons, hindsight, and the weight of a mistake.

Imports `beiz.games.ribs`.
"""
