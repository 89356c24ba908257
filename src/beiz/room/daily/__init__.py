"""The daily game: the same cards and bots for everybody on the server, once a day.

It may import the clubs, the tables and all below them.
"""
