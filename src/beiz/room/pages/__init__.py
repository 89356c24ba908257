"""What a browser loads outside /api: the pages, their files and texts, and the lessons.

May import `room.http`, `beiz.i18n` and `beiz.games`.
"""
