"""The coach's routes: hints, reviews and the adviser. Only the use of a hint is stored.

May import `room.tables` and all below it. Imports the coach's search only in child processes.
"""
