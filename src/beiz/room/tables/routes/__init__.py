"""The HTTP and WebSocket routes of tables, which docs/http.md describes.

Each reads a request and applies a function of `tables.changes`. May import all of `room.tables`.
"""

from beiz.room.tables.routes import hosting, lobby, lookup, play, websocket

# Routes are tried in order, so moves come first.
ROUTERS = (play.router, websocket.router, lobby.router, hosting.router, lookup.router)
