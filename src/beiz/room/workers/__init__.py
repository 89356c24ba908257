"""Heavy work, off the event loop: child processes behind one job queue, and the bots' moves.

May import `room.http`, the metrics, the log and `beiz.bots`; knows nothing of tables or routes.
"""
