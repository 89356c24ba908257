"""Practice: a player's kept reviews, their puzzles, and their losses over time.

May import `room.coach`, `room.daily` and all below them. The search runs only in `jobs`.
"""
