"""Whole lines of play after each card, in likely worlds: what the coach explains a choice with."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Ints, at, compiled, count, scramble
from beiz.bots.coiffeur.kernels.history import History, noting
from beiz.bots.coiffeur.kernels.rules import Position, Terms, after, outcome_of, replay
from beiz.bots.coiffeur.network.model import Net
from beiz.bots.coiffeur.network.play import net_card
from beiz.bots.coiffeur.network.weights import net_of
from beiz.bots.coiffeur.search.beliefs import Beliefs, random_key
from beiz.bots.coiffeur.search.hidden_cards import cards_played
from beiz.bots.coiffeur.search.opponent_model import opponent_model_of
from beiz.bots.coiffeur.search.playouts import start_of
from beiz.bots.coiffeur.slate_value.outlook import outlook_of
from beiz.bots.coiffeur.views import declared_in, rules_of
from beiz.games.coiffeur.cards import INDEX, PACK, Card
from beiz.games.coiffeur.views import CoiffeurTurn

# Worlds drawn for each one kept. In a small sample, a few worlds can have all the weight.
THINNING = 10


class Lines(NamedTuple):
    """Cards are numbered as in `PACK`. The worlds are drawn by likelihood, so all count alike."""

    worlds: Ints  # by world and seat: the hand as dealt, as bits
    cards: Ints  # by option, world and turn: all 36 cards of the deal, in the order of play
    seats: Ints  # the same for who plays each
    outcomes: Ints  # by option and world, on the kernels' scale


def play_lines(view: CoiffeurTurn, cards: Sequence[Card], worlds: int, seed: int) -> Lines:
    """Let the net play out each of these legal `cards` in the same likely `worlds`."""
    rules, played = rules_of(view), cards_played(view)
    rng = np.random.RandomState(divmod(seed % (1 << 64), 1 << 32))
    opponents = opponent_model_of(outlook_of(view, rules), view["deal"]["dealer"])
    terms, position, history = start_of(view, rules)
    net = net_of(rules, declared_in(view).contract)
    played_on, seats = np.empty((2, len(cards), worlds, len(PACK)), dtype=np.int64)
    lines = Lines(
        Beliefs(view, rules, opponents).worlds(THINNING * worlds, rng, net)[::THINNING].copy(),
        played_on,
        seats,
        np.empty((len(cards), worlds), dtype=np.int64),
    )
    played_on[:, :, : len(played)] = played
    played_on[:, :, len(played)] = np.array([[INDEX[card]] for card in cards])
    seats[:, :, : len(played)] = [replay(terms, played[:turn]).seat for turn in range(len(played))]
    _fill_lines(terms, net, position, history, lines, random_key(rng))
    return lines


@compiled
def _fill_lines(
    terms: Terms, net: Net, start: Position, past: History, lines: Lines, key: int
) -> None:
    first = count(start.gone)
    for world in range(len(lines.worlds)):
        for option in range(len(lines.cards)):
            position, history, cards = start, past, lines.cards[option, world]
            for turn in range(first, 36):
                if turn > first:
                    hand = at(lines.worlds, terms.players * world + position.seat) & ~position.gone
                    cards[turn] = net_card(
                        terms, net, position, history, hand, scramble(key + world)
                    )
                lines.seats[option, world, turn] = position.seat
                history = noting(terms, position, history, cards[turn])
                position = after(terms, position, cards[turn])
            lines.outcomes[option, world] = outcome_of(terms, position)
