"""Who is asked to declare, and in which order."""

from collections.abc import Sequence


def choosers(dealer: int, can_declare: Sequence[bool]) -> list[int]:
    """The seats in the order in which they are asked. Each may pass but the last, who must declare.

    `can_declare` says for each seat whether its side has an open row.
    """
    players = len(can_declare)
    forehand = (dealer + 1) % players
    in_turn = [(forehand + step) % players for step in range(players)]
    asked = [seat for seat in in_turn if can_declare[seat]]
    in_the_barrel = can_declare[forehand] and len(asked) > 1
    return [*asked, forehand] if in_the_barrel else asked
