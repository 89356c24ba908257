"""Slates as CSV and xlsx, in and out.

Imports `beiz.games` and `beiz.i18n`.
"""
