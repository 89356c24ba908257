"""Loading a record. It is replayed through the rules, so only a legal game loads."""

import json
from collections.abc import Mapping
from typing import Any

from beiz.games import game_class
from beiz.games.base import MAX_DEALS, RECORD_FORMAT, AnyGame
from beiz.games.chance import Seed, Source
from beiz.games.checks import listed, mapping, whole_number
from beiz.games.errors import BadRecord, BeizError, quoted
from beiz.games.events import Cut, Dealt, Tie

MAX_RECORD_BYTES = 20_000_000  # a deal takes up to 5.3 KB, so `MAX_DEALS` take half of this
MAX_NESTING = 20
_MAX_ACTIONS = 1000  # a ten-player Ribs deal with every bid made has 476


def load(record: Mapping[str, Any], *, seed: Seed | None = None) -> AnyGame:
    """Replay `record`, and return the game, ready to go on with fresh shuffles from `seed`.

    Raises `BadRecord`, naming the deal and move at fault.

    >>> from beiz import new_game
    >>> load(new_game("coiffeur", seed=1).record()).is_over
    False
    """
    source = Source(seed)
    check_bulk(record)
    try:
        game = _empty_game(mapping("record", record), source)
        cuts = _read_cuts(record.get("cuts", {}), game)
        deals = listed("deals", _required(record, "deals"), 0, MAX_DEALS)
    except BadRecord:
        raise
    except BeizError as cause:
        raise BadRecord("This record cannot be read: {cause}", cause=cause) from None
    for index, deal in enumerate(deals):
        _replay_deal(game, index, deal)
        _replay_cut(game, cuts)
    game.take_chances()
    return game


def parse_json(data: bytes) -> Any:
    """The JSON in a user's file, in UTF-8, -16 or -32, within the limits on size and depth."""
    if len(data) > MAX_RECORD_BYTES:
        raise _too_large()
    try:
        parsed = json.loads(data)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise BadRecord(
            "This is no JSON: it breaks off at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        ) from None
    except UnicodeError:
        raise BadRecord("This is no JSON: it is not text in UTF-8 or UTF-16.") from None
    except ValueError:
        raise BadRecord("This record holds a number that is absurdly long.") from None
    check_bulk(parsed)
    return parsed


def check_bulk(data: object) -> None:
    """Refuse data that is nested too deep, or would be too large as JSON, before reading it."""
    size = 0
    layer = [data]
    for _ in range(MAX_NESTING + 1):
        inner: list[object] = []
        for item in layer:
            if isinstance(item, str):
                size += len(item)
            elif isinstance(item, Mapping):
                size += 4 * len(item)
                inner += [*item, *item.values()]
            elif isinstance(item, list | tuple):
                size += 2 * len(item)
                inner += item
            if size > MAX_RECORD_BYTES:
                raise _too_large()
        if not inner:
            return
        layer = inner
    raise _too_deep()


def _too_large() -> BadRecord:
    return BadRecord("A record may take at most {limit} MB.", limit=MAX_RECORD_BYTES // 10**6)


def _too_deep() -> BadRecord:
    return BadRecord("A record may be nested at most {limit} levels deep.", limit=MAX_NESTING)


def _required(data: Mapping[str, Any], key: str) -> Any:
    if data.get(key) is None:
        raise BadRecord("The record lacks {name}.", name=quoted(key))
    return data[key]


def _empty_game(record: Mapping[str, Any], source: Source) -> AnyGame:
    version = whole_number("format", _required(record, "format"), 1, 10**6)
    if version > RECORD_FORMAT:
        raise BadRecord(
            "This record has format {found}, from a newer release. Upgrade Beiz to open it.",
            found=version,
        )
    kind = game_class(_required(record, "game"))
    rules = kind.read_rules(record.get("players"), mapping("rules", record.get("rules", {})))
    dealer = whole_number("first_dealer", _required(record, "first_dealer"), 0, rules.players - 1)
    start = record.get("start")
    return kind(rules, dealer, source, None if start is None else dict(mapping("start", start)))


def _read_cuts(cuts: object, game: AnyGame) -> dict[str, tuple[int, ...]]:
    read = {
        row: tuple(listed(f"cuts[{quoted(row)}]", order, 1, game.sides))
        for row, order in mapping("cuts", cuts).items()
    }
    for row, order in read.items():
        game.standing.check_cut(row, order)
    return read


def _replay_deal(game: AnyGame, index: int, deal: object) -> None:
    place = {"deal": index + 1, "path": f"deals[{index}]"}
    try:
        if game.is_over:
            raise BadRecord("The game is over.")
        if game.to_act is not None:
            raise BadRecord("The deal before it is unfinished.")
        fields = mapping("deal", deal)
        actions = listed("actions", fields.get("actions", []), 0, _MAX_ACTIONS)
        game.apply(Dealt(_required(fields, "hands")))
    except BeizError as cause:
        raise BadRecord("Deal {deal} ({path}): {cause}", cause=cause, **place) from None
    for number, action in enumerate(actions):
        try:
            if game.to_act is None:
                raise BadRecord("The deal is already over.")
            game.move(action)
        except BeizError as cause:
            raise BadRecord(
                "Deal {deal}, move {move} ({path} is {action}): {cause}",
                deal=index + 1,
                move=number + 1,
                path=f"deals[{index}].actions[{number}]",
                action=quoted(action),
                cause=cause,
            ) from None


def _replay_cut(game: AnyGame, cuts: dict[str, tuple[int, ...]]) -> None:
    if isinstance(tie := game.chance, Tie):
        try:
            game.apply(Cut(tie.row, cuts.get(tie.row, ())))
        except BeizError as cause:
            raise BadRecord("This record cannot be read: {cause}", cause=cause) from None
