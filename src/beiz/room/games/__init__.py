"""What the room must know of each game, in a module named for it. Each reads a spectator's view.

`rest(view)` is the seconds that people need to read it; `reveals(view)` counts the times in this
deal that hidden cards were turned over. May import `beiz.games`.
"""

CUSTOMS = "beiz.room.games.{game}"  # a game without this module is not offered
