"""The routes of docs/http.md. Each reads a request, and calls a change in `room.tables`.

May import all that `beiz.room` may.
"""
