"""How a table is run, apart from the rules of its game. Kinds of table differ in this data."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TablePolicy:
    """The host's settings. Every table allows spectators, and take-backs and stand-ins by vote."""

    pace: float = 1  # scales the pauses before the bots' moves
    clock: float | None = None  # the seconds that a person has for a move
    aids: bool = True  # whether the page may show memory aids
    hints: bool = False  # whether hints are allowed among several people

    def allows_hints(self, people: int) -> bool:
        """A person who plays alone with bots may always take hints."""
        return self.hints or people <= 1
