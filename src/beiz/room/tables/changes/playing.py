"""Changes to the game: its start, a move, a take-back, an early stop."""

from dataclasses import replace

from beiz.games.base import AnyGame
from beiz.games.errors import N_
from beiz.games.events import Move
from beiz.room.http.errors import Refusal
from beiz.room.tables.model import log
from beiz.room.tables.model.snapshot import Snapshot, Stage


def start_if_full(now: Snapshot) -> Snapshot:
    if now.progress.stage != "seating" or not now.company.is_full:
        return now
    return now.logged({"kind": "start"}, now.play, _stage(now.game))


def person_moves(now: Snapshot, seat: int, action: str, version: int) -> Snapshot:
    """Moving also takes the seat back from a stand-in, and ends a vote that it overtakes."""
    check_turn(now, seat, version)
    company = now.company
    if company.seats[seat].stand_in:
        company = company.with_seat(seat, stand_in=None, substitute=None)
    if company.is_paused or (company.vote and company.vote.seat == seat):
        company = company.with_vote_ended("lapsed")
    return move(now.with_company(company), action)


def move(now: Snapshot, action: str) -> Snapshot:
    """The move of whoever is to act, and the chance steps that follow it."""
    game, seat = now.game.copy(), now.game.to_act
    assert seat is not None
    game.move(action)
    chances = game.take_chances()
    play = now.play.plus(game, seat, action)
    progress = now.progress_to(play, _stage(game))
    final = bool(chances) or game.is_over or progress.reveals != now.progress.reveals
    return replace(
        now,
        company=now.company.with_vote_ended("lapsed") if game.is_over else now.company,
        progress=progress,
        play=log.Play.settled(game) if final else play,
        entry=log.move_entry(seat, [Move(action), *chances], final=final),
    )


def can_take_back(now: Snapshot, seat: int | None) -> bool:
    return now.progress.stage == "playing" and seat is not None and now.play.moves_back_to(seat) > 0


def take_back(now: Snapshot, seat: int) -> Snapshot:
    moves = now.play.moves_back_to(seat)
    return now.logged({"kind": "take-back", "moves": moves}, now.play.undone(moves), "playing")


def stop(now: Snapshot) -> Snapshot:
    return now.logged({"kind": "stop"}, now.play, "stopped")


def check_turn(now: Snapshot, seat: int, version: int) -> None:
    if version != now.progress.version:
        template = N_("The game has moved on to version {version}. Look again before you move.")
        raise Refusal(409, "stale", template, version=now.progress.version)
    check_playing(now)
    if seat != now.progress.to_act:
        raise Refusal(422, "not-your-turn", N_("It is not your turn."))


def check_playing(now: Snapshot) -> None:
    if now.progress.stage == "seating":
        raise Refusal(422, "not-started", N_("The game starts when every seat is taken."))
    if now.progress.is_over:
        raise Refusal(422, "game-over", N_("The game is over."))


def _stage(game: AnyGame) -> Stage:
    return "over" if game.is_over else "playing"
