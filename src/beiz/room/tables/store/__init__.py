"""Tables in the database: `rows` turns a state into columns and back, and `queries` has the SQL.

May import `tables.model` and `room.db`.
"""
