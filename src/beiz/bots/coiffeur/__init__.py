"""The Coiffeur players: `book` in plain Python, `club` and `expert` on Numba kernels.
May import `beiz.games` and the shared modules of `beiz.bots`."""
