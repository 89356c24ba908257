"""Changes to the game: its start, a move, a take-back, an early stop."""

from dataclasses import replace

from beiz.games.base import AnyGame
from beiz.games.errors import N_
from beiz.games.events import Move
from beiz.room.http.errors import ApiError
from beiz.room.tables.model import log
from beiz.room.tables.model.assistance import Reason
from beiz.room.tables.model.progress import Stage
from beiz.room.tables.model.state import STAND_IN_BOT, TableState


def start_if_full(state: TableState) -> TableState:
    if state.progress.stage != "seating" or not state.seats.are_all_taken:
        return state
    return state.with_entry({"kind": "start"}, state.history, _stage(state.game))


def person_moves(state: TableState, seat: int, action: str, version: int) -> TableState:
    """Moving also ends a pause, a stand-in, and a vote that it makes pointless."""
    check_turn(state, seat, version)
    if state.paused_by is not None:
        state = replace(state, paused_by=None)
    if state.seats[seat].stand_in:
        state = state.with_seat(seat, stand_in=None, substitute=None)
    if state.votes.pause_play or state.votes.is_about(seat):
        state = state.with_vote_ended("lapsed")
    if state.policy.slow:
        state = state.with_seat(seat, seen=state.history.played + 1)
    return move(state, action)


def forced_move(state: TableState) -> TableState:
    """Makes the only legal move, for a person who has asked for that. It is no help."""
    [action] = state.game.legal_actions()
    return move(state, action, is_forced=True)


def bot_moves(state: TableState, seat: int, action: str, level: str) -> TableState:
    """A bot of this `level` moves: for a bot's seat, as a stand-in, or when the clock runs out."""
    sitter = state.seats[seat]
    substitute = None if level == (sitter.bot or STAND_IN_BOT) else level
    if substitute != sitter.substitute:
        state = state.with_seat(seat, substitute=substitute)
    if state.votes.pause_play:  # a slow game's clock does not wait for a take-back
        state = state.with_vote_ended("lapsed")
    if sitter.bot:
        return move(state, action, level)
    return move(state, action, level, "stand-in" if sitter.stand_in else "clock")


def move(
    state: TableState,
    action: str,
    bot: str | None = None,
    reason: Reason | None = None,
    *,
    is_forced: bool = False,
) -> TableState:
    """The move of whoever is to act, and the chance steps that follow it."""
    seat = state.game.to_act
    assert seat is not None
    game = state.game.after(action)
    chances = game.take_chances()
    history = state.history.plus(game, None if is_forced else seat, action, reason)
    progress = state.next_progress(history, _stage(game))
    final = bool(chances) or game.is_over or progress.reveals != state.progress.reveals
    entry = log.move_entry(seat, [Move(action), *chances], final=final, bot=bot, reason=reason)
    return replace(
        state,
        votes=state.votes.ended("lapsed") if game.is_over else state.votes,
        progress=progress,
        history=history.made_final() if final else history,
        entry=entry | {"forced": True} if is_forced else entry,
    )


def can_take_back(state: TableState, seat: int | None) -> bool:
    return (
        state.progress.stage == "playing"
        and state.policy.take_backs
        and seat is not None
        and state.history.moves_back_to(seat) > 0
    )


def take_back(state: TableState, seat: int) -> TableState:
    moves = state.history.moves_back_to(seat)
    history = state.history.undone(moves)
    for number, sitter in enumerate(state.seats):
        if sitter.seen is not None and sitter.seen > history.played:
            state = state.with_seat(number, seen=history.played)
    return state.with_entry({"kind": "take-back", "moves": moves}, history, "playing")


def stop(state: TableState) -> TableState:
    return replace(state, paused_by=None).with_entry({"kind": "stop"}, state.history, "stopped")


def check_turn(state: TableState, seat: int, version: int) -> None:
    if version != state.progress.version:
        template = N_("The game has moved on to version {version}. Look again before you move.")
        raise ApiError(409, "stale", template, version=state.progress.version)
    check_playing(state)
    if seat != state.progress.to_act:
        raise ApiError(422, "not-your-turn", N_("It is not your turn."))


def check_playing(state: TableState) -> None:
    if state.progress.stage == "seating":
        raise ApiError(422, "not-started", N_("The game starts when every seat is taken."))
    if state.progress.is_over:
        raise ApiError(422, "game-over", N_("The game is over."))


def _stage(game: AnyGame) -> Stage:
    return "over" if game.is_over else "playing"
