"""The database: its schema, transactions, backups, and news between nodes.

Knows rows and JSON texts, and nothing of games or routes. Of Beiz it imports only the refusals,
the errors and the log.
"""
