"""Finding the scoring that a sheet was kept in, where it is not the one that was asked for.

A suggestion is never applied. Its message names the flags, and its `offer` holds them as data.
"""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from typing import Any

from beiz.games.coiffeur.deal import MATCH, NO_TRICK
from beiz.games.coiffeur.options import MATCH_POINTS, MAX_BONUS, ROUNDINGS, SCORINGS, Rules
from beiz.games.coiffeur.presets import PRESETS
from beiz.games.coiffeur.slate import Slate
from beiz.games.errors import BeizError
from beiz.games.interfaces import Json
from beiz.sheets.coiffeur import labels
from beiz.sheets.coiffeur.cells import CARD_POINTS, TENS, WRITTEN, read_number
from beiz.sheets.coiffeur.rows import stated_factor
from beiz.sheets.coiffeur.scoring import Scoring, Table

SURE, LIKELY = 5e-4, 0.02  # chances that real card points would look as the cells do
_LOW_SCORES = 0.1  # a generous chance that a declarer takes so few points that they look like tens
_OTHER_MATCH_POINTS = (200, 250, 300, 357, 400, 500)
_BONUSES = {MATCH: "match_bonus", NO_TRICK: "no_trick_penalty"}


def by_claims(table: Table, asked: Scoring) -> Scoring | None:
    """The plainest other scoring that gives every figure that the sheet has worked out."""
    found = []
    for scoring, slate in _readable(table, asked):
        for other, filled in _with_match_values(table, scoring, slate):
            if (completed := _with_bonuses(table, other, filled)) is not None:
                found.append(completed)
    return min(found, key=lambda scoring: _strangeness(asked, scoring), default=None)


def by_cells(table: Table, asked: Scoring) -> Scoring | None:
    """The plainest other scoring in which every cell can be read, for a sheet that cannot be."""
    found = [
        scoring
        for scoring, slate in _readable(table, asked)
        if scoring.unit == asked.unit or chance_of(table, slate.rules, scoring.unit) <= 1 / 4
    ]
    return min(found, key=lambda scoring: _strangeness(asked, scoring), default=None)


def by_looks(table: Table, asked: Scoring, rules: Rules) -> tuple[Scoring, float] | None:
    """The unit that the cells look like, and the chance that card points would look so too."""
    if asked.unit != CARD_POINTS:
        return None
    chances = {unit: chance_of(table, rules, unit) for unit in (TENS, WRITTEN)}
    likely = [unit for unit, chance in chances.items() if chance <= LIKELY]
    if not likely:
        return None
    readable = [scoring for scoring, _ in _readable(table, asked) if scoring.unit in likely]
    plainest = min(
        readable or [Scoring(unit, asked.options) for unit in likely],
        key=lambda scoring: _strangeness(asked, scoring),
    )
    return plainest, min(chances.values())


def chance_of(table: Table, rules: Rules, unit: str) -> float:
    """The chance that card points look as much like `unit` as these cells do. Slips are allowed."""
    factors = {row.id: row.factor if unit == WRITTEN else 1 for row in rules.rows}
    chances = []
    for row, _, cell in table.cells():
        if (number := read_number(cell.text.rstrip("+-"))) and number not in MATCH_POINTS[:2]:
            tens, rest = divmod(number, factors[row])
            low = tens <= 16 or tens in (20, 21, 25, 26)
            size = min(1, _LOW_SCORES * factors[row]) if low else 1
            fits = not rest and (low or (unit == WRITTEN and number > max(MATCH_POINTS[1:])))
            chances.append(size / factors[row] if fits else math.inf)
    slips = len(chances) // 6
    kept = sorted(chances)[: len(chances) - slips]
    if unit == WRITTEN and math.prod(kept) == math.inf:
        return _chance_of_multiples(table, factors)
    return math.prod(kept)


def _chance_of_multiples(table: Table, factors: Mapping[str, int]) -> float:
    """For cells that are multiplied but not rounded: each is a multiple, and some are too large."""
    numbers = [(read_number(cell.text) or 0, factors[row]) for row, _, cell in table.cells()]
    too_large = any(
        number > MATCH_POINTS[-1] and number not in MATCH_POINTS for number, _ in numbers
    )
    if not too_large or any(number % factor for number, factor in numbers):
        return 1
    return math.prod(1 / factor for number, factor in numbers if number)


def offer(asked: Scoring, meant: Scoring) -> Json:
    """The parameters of a message that suggests `meant`."""
    changed = _changes(asked, meant)
    changes: Json = {"rules": {name: value for name, value in changed.items() if name != "preset"}}
    flags = []
    if meant.unit != asked.unit:
        changes |= {TENS: meant.unit == TENS, WRITTEN: meant.unit == WRITTEN}
    if meant.unit != CARD_POINTS:
        flags.append(f"--{meant.unit}")
    if "preset" in changed:
        changes["preset"] = changed["preset"]
        flags.append(f"--preset {changed['preset']}")
    flags += (f"--rule {name}={value}" for name, value in changes["rules"].items())
    return {"flags": " ".join(flags), "offer": changes}


def _changes(asked: Scoring, meant: Scoring) -> dict[str, Any]:
    return {name: new for name, new in meant.options.items() if asked.options.get(name) != new}


def _readable(table: Table, asked: Scoring) -> Iterator[tuple[Scoring, Slate]]:
    """The scorings, near the one that was asked for, in which the cells can be read."""
    units = (CARD_POINTS, TENS, WRITTEN) if asked.unit == CARD_POINTS else (asked.unit,)
    open_factors = any(stated_factor(line) is None for line in table.rows.values())
    presets = [
        {"preset": name}
        for name, preset in PRESETS.items()
        if open_factors and (2 if preset.teams else preset.players) == len(table.names)
    ]
    ways = [{}, *({"scoring": each} for each in SCORINGS)]
    roundings = [{}, *({"rounding": each} for each in ROUNDINGS)]
    seen = set()
    for unit, preset, rounding, way in product(units, [{}, *presets], roundings, ways):
        scoring = Scoring(unit, {**asked.options, **preset, **way, **rounding})
        with suppress(BeizError):
            rules = table.rules(scoring)
            kind = unit, rules.rows, rules.scoring, rules.scoring == "points" and rules.rounding
            if kind not in seen:
                seen.add(kind)
                yield scoring, table.slate(scoring)


def _with_match_values(
    table: Table, scoring: Scoring, slate: Slate
) -> Iterator[tuple[Scoring, Slate]]:
    yield scoring, slate
    if slate.rules.scoring == "points" and any(sweep.kind == MATCH for sweep in slate.sweeps):
        for points in (*MATCH_POINTS, *_OTHER_MATCH_POINTS):
            other = Scoring(scoring.unit, {**scoring.options, "match_points": points})
            if points != slate.rules.match_points:
                with suppress(BeizError):
                    yield other, table.slate(other)


def _with_bonuses(table: Table, scoring: Scoring, slate: Slate) -> Scoring | None:
    """`scoring`, with a bonus and a penalty if those make up for what the figures differ by."""
    claims = [claim for claim in table.claims(slate) if claim.excess is not None]
    if not any(claim.excess for claim in claims):
        return scoring if claims else None
    if slate.rules.scoring != "points":
        return None
    # Each figure says: its matches × the bonus − its no tricks × the penalty = its excess.
    equations = [
        (kinds.count(MATCH), kinds.count(NO_TRICK), claim.excess or 0)
        for claim in claims
        if claim.excess or claim.kind == labels.TOTAL
        for kinds in [
            [
                sweep.kind
                for sweep in slate.sweeps
                if sweep.side == claim.side
                and claim.kind in (labels.TOTAL, labels.MATCHES, sweep.row)
            ]
        ]
    ]
    for bonus, penalty in _solutions(equations):
        amounts = {
            "match_bonus": slate.rules.match_bonus + bonus,
            "no_trick_penalty": slate.rules.no_trick_penalty + penalty,
        }
        changed = {name: to for name, to in amounts.items() if to != getattr(slate.rules, name)}
        # Any slip in adding up could be called a bonus, so only a round one is believed.
        if all(0 <= amount <= MAX_BONUS and amount % 5 == 0 for amount in changed.values()):
            return Scoring(scoring.unit, {**scoring.options, **changed})
    return None


def _solutions(equations: list[tuple[int, int, int]]) -> Iterator[tuple[int, int]]:
    """Each whole bonus and penalty that one or two of the equations give, and all agree with."""
    guesses = [(excess // matches, 0) for matches, _, excess in equations if matches]
    guesses += [(0, -excess // blanks) for _, blanks, excess in equations if blanks]
    for (m1, b1, e1), (m2, b2, e2) in product(set(equations), repeat=2):
        if determinant := m2 * b1 - m1 * b2:
            guesses.append(((e2 * b1 - e1 * b2) // determinant, (m1 * e2 - m2 * e1) // determinant))
    for bonus, penalty in guesses:
        if all(each * bonus - blanks * penalty == excess for each, blanks, excess in equations):
            yield bonus, penalty


def _strangeness(asked: Scoring, meant: Scoring) -> float:
    """Each change counts 1, and more if few tables have that value."""
    cost = float(meant.unit != asked.unit)
    for name, value in _changes(asked, meant).items():
        cost += 1
        if name in _BONUSES.values():
            cost += 0 if value % 50 == 0 else 1.5 if value % 10 == 0 else 2.5
        elif name == "match_points" and value not in MATCH_POINTS:
            cost += 0.9
    return cost
