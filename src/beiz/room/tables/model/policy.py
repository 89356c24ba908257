"""How a table is run, apart from the rules of its game. Kinds of table differ in this data."""

from dataclasses import dataclass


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

    # What the kind of table sets.
    hints_alone: bool = True  # whether a person who plays alone with bots may take hints
    is_fixed: bool = False  # no change of settings, seats or host, and no rematch
    clock_needs_people: bool = True  # whether the clock stops while no person is there
    votes_need_absent: bool = False  # whether a vote waits for people who are not there
    real_bots: bool = False  # whether a bot is waited for, where else a cheaper one would move
    stepping_out: bool = True  # whether a person may ask for a bot to play for them

    def allows_hints(self, people: int) -> bool:
        return self.hints or (self.hints_alone and people <= 1)
