"""The adviser: builds the view for a hand of real cards, so that it can be given a hint."""

from collections.abc import Sequence

from beiz.games.base import AnyGame
from beiz.games.chance import Source
from beiz.games.checks import one_of, whole_number
from beiz.games.coiffeur.cards import PACK
from beiz.games.coiffeur.game import GAME
from beiz.games.errors import BadOption
from beiz.games.events import Dealt
from beiz.games.interfaces import Json, View


def view_for(
    players: int | None, rules: Json, standing: Json, dealer: int, passes: int, hand: Sequence[str]
) -> View:
    """The view of whoever is asked to declare after so many passes, holding `hand`."""
    game = game_for(players, rules, standing, dealer, passes, hand)
    return game.view(game.to_act)


def game_for(
    players: int | None, rules: Json, standing: Json, dealer: int, passes: int, hand: Sequence[str]
) -> AnyGame:
    """A game with that view. Unlike `sample`, it allows rows that are only scored."""
    table_rules = GAME.read_rules_for_scoring(players, rules)
    seats, size = table_rules.players, len(PACK) // table_rules.players
    whole_number("dealer", dealer, 0, seats - 1)
    if len({one_of("card", card, PACK) for card in hand}) != size or len(hand) != size:
        raise BadOption("A hand here is {size} different cards.", size=size)
    slate = GAME(table_rules, 0, Source(0), standing)
    if slate.is_over:
        raise BadOption("The slate is full.")

    def dealt_to(holder: int) -> AnyGame:
        game = GAME(table_rules, (dealer - slate.deals_finished) % seats, Source(0), standing)
        rest = [card for card in PACK if card not in hand]
        hands = [tuple(rest[other :: seats - 1]) for other in range(seats - 1)]
        game.apply(Dealt((*hands[:holder], tuple(hand), *hands[holder:])))
        for _ in range(passes):
            game.move("pass")
        return game

    # Who is asked does not depend on the cards, so any deal tells which seat must hold `hand`.
    asked = dealt_to(0)
    seat = asked.to_act
    assert seat is not None
    if set(asked.legal_actions()) <= {"pass"}:
        raise BadOption("Your open rows are only scored, so the coach cannot judge them.")
    return dealt_to(seat)
