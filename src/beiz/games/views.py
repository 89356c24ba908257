"""The fields that every game's view has. Each game's `views.py` adds its own three shapes."""

from typing import Generic, TypedDict, TypeVar

RulesT = TypeVar("RulesT")
StandingT = TypeVar("StandingT")
DealT = TypeVar("DealT")


class _SharedFields(TypedDict, Generic[RulesT, StandingT, DealT]):
    game: str
    players: int
    rules: RulesT
    is_over: bool
    legal_actions: list[str]
    standing: StandingT
    hand: list[str]
    previous: DealT | None  # the last finished deal, with all its cards shown


class GameView(_SharedFields[RulesT, StandingT, DealT]):
    """Any view: also a spectator's, which has no seat, and the last one, which has no deal."""

    seat: int | None
    to_act: int | None
    deal: DealT | None


class TurnView(_SharedFields[RulesT, StandingT, DealT]):
    """A seat's view while a deal is running, which is what a bot is given."""

    seat: int
    to_act: int
    deal: DealT
