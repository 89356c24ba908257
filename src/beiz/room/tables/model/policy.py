"""How a table is run, apart from the rules of its game. Kinds of table differ in this data."""

from dataclasses import dataclass

LONGEST_LIVE_CLOCK = 3600  # a longer one makes a game slow
LONGEST_CLOCK = 14 * 24 * 3600


@dataclass(frozen=True)
class TablePolicy:
    """The defaults are those of a table among friends. A new field needs one, for stored tables."""

    # What a host sets.
    pace: float = 1  # scales the pauses before the bots' moves
    clock: float | None = None  # the seconds that a person has for a move
    aids: bool = True  # whether the page may show memory aids
    hints: bool = False  # whether hints are allowed among several people
    take_backs: bool = True
    stand_ins: bool = True  # whether the others may vote a bot into somebody's seat
    watching: bool = True  # whether people without a seat may follow the game
    slow: bool = False  # people are away as a rule: the clock runs on, and votes wait for them

    # What the kind of table sets.
    hints_alone: bool = True  # whether a person who plays alone with bots may take hints
    is_fixed: bool = False  # no change of settings, seats or host, and no rematch
    real_bots: bool = False  # whether a bot is waited for, where else a cheaper one would move
    stepping_out: bool = True  # whether a person may ask for a bot to play for them

    def __post_init__(self) -> None:
        if self.clock and self.clock > LONGEST_LIVE_CLOCK:
            object.__setattr__(self, "slow", True)

    def allows_hints(self, people: int) -> bool:
        return self.hints or (self.hints_alone and people <= 1)
