"""The routes of players: who they are and on which devices, and what they have played."""

from beiz.room.players.routes import devices, games, identity

ROUTERS = (identity.router, devices.router, games.router)
