"""The routes of clubs, tournaments and seasons.

May import all of `clubs`.
"""

from beiz.room.clubs.routes import clubs, events, rankings, roster, tables, tournaments

ROUTERS = tuple(module.router for module in (clubs, roster, tournaments, tables, rankings, events))
