"""The expert's side of the comparison. It runs in a child process, so it imports little."""

from collections.abc import Sequence

from beiz.bots import bot
from beiz.games.base import AnyGame
from beiz.games.events import Dealt, Move
from beiz.games.interfaces import Json
from beiz.games.records import load
from beiz.room.daily.model import BOT, EXPERT, SEAT, deal_scores


def expert_game(record: Json, seed: str, bot_seeds: Sequence[int]) -> Json:
    """Plays a game that has just been dealt, with the expert in the player's seat."""
    game = load(record, seed=seed)
    bots = [bot(EXPERT if seat == SEAT else BOT, seed=own) for seat, own in enumerate(bot_seeds)]
    while (seat := game.to_act) is not None:
        game.play(bots[seat].choose(game.view(seat)))
    return {"record": game.record(), "scores": deal_scores(game)}


def partings(record: Json, bot_seed: int) -> list[Json | None]:
    """For each finished deal, the player's first move that the expert would not have made.

    The expert is asked in the player's own position. Until the first parting, that is its own too.
    """
    played: AnyGame = load(record, seed=0)
    game, expert = played.rewound(), bot(EXPERT, seed=bot_seed)
    found: list[Json | None] = [None] * played.deals_finished
    move = 0
    for event in played.events():
        if isinstance(event, Dealt):
            move = 0
        elif isinstance(event, Move):
            deal = game.deals_finished
            if game.to_act == SEAT and found[deal] is None:
                choice = expert.choose(game.view(SEAT))
                if choice != event.action:
                    found[deal] = {"move": move, "played": event.action, "expert": choice}
            move += 1
        game.apply(event)
    return found
