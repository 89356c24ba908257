"""The coach's routes: hints, reviews and the adviser. Only the use of a hint is stored.

May import `room.tables` and all below it. Of `beiz.coach`, the server loads only the interfaces.
"""
