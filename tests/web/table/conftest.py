from fixtures.screens import screen

__all__ = ["screen"]
