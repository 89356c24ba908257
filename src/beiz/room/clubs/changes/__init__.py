"""What can be done to a club. Each function runs in a transaction that has locked the club.

May import `clubs.model`, `clubs.store` and `room.results`.
"""
