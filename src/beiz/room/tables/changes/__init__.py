"""Functions from one `TableState` to the next. They store and send nothing.

They raise `ApiError` for what is not allowed. May import `tables.model`, but not the store.
"""
