"""Card tables. `model` is a table's state, `changes` lead to the next, and `store` saves it.

`service` joins the parts that run on a node. May import `room.db`, `room.http`, `room.workers`,
`room.games` and `room.push`. Only `routes` may import the `Room`.
"""
