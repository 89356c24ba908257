"""Training the Ribs nets by self-play. `stages` holds the whole run.

May import `beiz.bots`, the Ribs baseline and `beiz.lab.training.checkpoints`. `league` and
`seating` work without PyTorch.
"""
