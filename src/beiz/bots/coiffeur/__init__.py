"""The Coiffeur bots: `book` in plain Python, `club` and `expert` by search on Numba kernels.

Imports point one way: `search` > `slate_value` > `solver` | `learned` > `kernels`. May import
`beiz.games` and the shared modules of `beiz.bots`.
"""
