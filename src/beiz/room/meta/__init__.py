"""The routes about the server itself: its health, its games and their rules, and QR codes.

May import `room.tables` and all below it.
"""
