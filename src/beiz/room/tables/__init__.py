"""A table: what it is at one moment (`snapshot`), the changes that lead to the next, and who hears.

The changes are plain functions from snapshot to snapshot; `table` stores each, and then pushes it.
May import the rest of `beiz.room` but its routes, `beiz.bots` and `beiz.games`.
"""
