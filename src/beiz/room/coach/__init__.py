"""The coach's routes: hints, reviews and the adviser. Nothing is stored but a hint's use.

Imports `beiz.coach` only in child processes, so that the tables never wait for it.
"""
