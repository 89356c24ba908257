"""A bot on this computer at a live table: a client of the room's public routes.

May import `beiz.lab.arena`, `beiz.i18n` and `beiz.games`, and nothing of the room.
"""
