"""Slates as CSV and xlsx, in and out.

Imports `beiz.games`, `beiz.plugins` and `beiz.i18n`.
"""
