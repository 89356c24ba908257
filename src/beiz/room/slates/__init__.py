"""The slate for real cards: sharing it live, and the files that make it work offline.

May import the rest of `beiz.room`, `beiz.i18n` and `beiz.games`.
"""
