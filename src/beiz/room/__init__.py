"""The card room's server: a folder for each feature, on top of `http`, `db` and `workers`.

May import coach, sheets, bots, i18n and games; never NumPy or Numba in the serving process.
"""
