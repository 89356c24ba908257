"""Exporting the scores of a Ribs match.

Imports `beiz.games`, `beiz.i18n` and the shared modules of `beiz.sheets`.
"""
