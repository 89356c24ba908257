"""The slate for real cards: sharing it live, its sheets, and the files that make it work offline.

May import the room's shared parts, `beiz.sheets` and all below it, but no other feature.
"""
