"""Reading and exporting a Coiffeur slate.

Imports `beiz.games`, `beiz.i18n` and the shared modules of `beiz.sheets`.
"""
