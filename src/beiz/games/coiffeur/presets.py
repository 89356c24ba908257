"""The slates that a table can start from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Preset:
    """Who plays, how it is scored, and each row's factor."""

    players: int
    teams: bool
    scoring: str
    rounding: str
    factors: dict[str, int]


def _rising_factors(rows: str) -> dict[str, int]:
    return {row: factor for factor, row in enumerate(rows.split(), 1)}


_THREE = (
    dict.fromkeys(("acorns", "roses", "shields", "bells"), 1)
    | dict.fromkeys(("obenabe", "undenufe", "slalom"), 2)
    | dict.fromkeys(("gustav", "joker1", "joker2"), 3)
)
_THREE_10 = "roses acorns shields bells obenabe undenufe slalom gustav joker1 joker2"
_EIGHT = "acorns roses shields bells obenabe undenufe joker1 joker2"
_SHORT = "trump no-trump joker1"


def _alone(players: int, factors: dict[str, int], scoring: str, rounding: str) -> Preset:
    return Preset(players, teams=False, scoring=scoring, rounding=rounding, factors=factors)


def _teams(rows: str) -> Preset:
    return Preset(
        4, teams=True, scoring="points", rounding="tens-down", factors=_rising_factors(rows)
    )


PRESETS = {
    "three": _alone(3, _THREE, "marks", "tens-down"),
    "teams": _teams(_EIGHT),
    "four": _alone(4, _rising_factors(_EIGHT), "points", "tens-down"),
    "teams-10": _teams(f"{_EIGHT} slalom gustav"),
    "teams-12": _teams(f"{_EIGHT} slalom gustav tuo misere"),
    "three-10": _alone(3, _rising_factors(_THREE_10), "points", "none"),
    "three-short": _alone(3, _rising_factors(_SHORT), "marks", "tens-down"),
    "teams-short": _teams(_SHORT),
}
