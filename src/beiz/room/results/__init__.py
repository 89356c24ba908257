"""Results: one for each finished table, finished slate or typed total, and the ratings from them.

May import `room.db` and `tournaments`.
"""
