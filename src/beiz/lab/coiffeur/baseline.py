"""The field's standard as a yardstick: information-set MCTS with random playouts. Frozen.

Arena entrants: `beiz.lab.coiffeur.baseline:baseline`, and `:book_declaring`, which plays its
cards in the same way but declares as `book` does.
"""

from typing import NamedTuple

import numpy as np

from beiz.bots import view_seed
from beiz.bots.coiffeur import book
from beiz.bots.coiffeur.kernels.bits import Floats, Ints, any_card, at, compiled, inlined, scramble
from beiz.bots.coiffeur.kernels.rules import (
    Position,
    Terms,
    after,
    legal_cards,
    random_playout,
    replay,
)
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.search.hidden_cards import (
    Knowledge,
    cards_played,
    deal_hidden,
    knowledge_of,
)
from beiz.bots.coiffeur.views import declared_in, rules_of
from beiz.games.chance import Seed, Source
from beiz.games.coiffeur.cards import DEAL_POINTS, PACK
from beiz.games.coiffeur.rows import JOKERS
from beiz.games.coiffeur.views import CoiffeurTurn

VERSION = "1"
PLAYOUTS = 10_000  # a move
EXPLORATION = 0.3  # on rewards from 0 to 1
ROOT_LOG = np.sqrt(np.log(np.maximum(np.arange(PLAYOUTS + 2), 1)))


class Tree(NamedTuple):
    """One entry a node. Node 0 is the root, and as a child or sibling means none."""

    card: Ints
    parent: Ints
    first_child: Ints
    sibling: Ints
    tried: Ints  # the cards of its children
    wants_points: Ints  # whether the player of its card wants the declarer's side to take points
    visits: Ints
    available: Ints
    reward: Floats


class Baseline:
    """A bot that knows the voids shown, and nothing of the slate."""

    def __init__(self, seed: Seed | None = None, *, declares_by_book: bool = False) -> None:
        self._source, self._declares_by_book = Source(seed), declares_by_book

    def choose(self, view: CoiffeurTurn) -> str:
        if len(view["legal_actions"]) == 1:
            return str(view["legal_actions"][0])
        key = view_seed(self._source, view) >> 2
        if view["deal"]["contract"]:
            return _play(view, key)
        return book.choose(view, key) if self._declares_by_book else _declare(view, key)


def baseline(seed: Seed | None = None) -> Baseline:
    return Baseline(seed)


def book_declaring(seed: Seed | None = None) -> Baseline:
    return Baseline(seed, declares_by_book=True)


def naive_row(view: CoiffeurTurn, name: str) -> str:
    """Where a contract goes: in its own row if that is open, else in the dearest joker."""
    rows = [
        row for row in rules_of(view).rows if f"declare {row.id} {name}" in view["legal_actions"]
    ]
    return max(rows, key=lambda row: (row.id not in JOKERS, row.factor)).id


def _declare(view: CoiffeurTurn, key: int) -> str:
    """The contract with the best mean playout."""
    rules = rules_of(view)
    knowledge, hands = knowledge_of(view, rules), np.empty(rules.players, dtype=np.int64)
    side, cells = view["seat"] % rules.sides, view["standing"]["cells"]
    rows = [row for row in rules.rows if cells[row.id][side] is None]
    names = list(dict.fromkeys(name for row in rows for name in row.contracts))

    def mean_playout(name: str) -> float:
        terms = terms_of(rules, name, view["seat"])
        start = replay(terms, cards_played(view))
        share = _mean_share(terms, start, knowledge, hands, PLAYOUTS // len(names), key)
        return 1 - share if terms.misere else share

    best = max(names, key=mean_playout)
    return f"declare {naive_row(view, best)} {best}"


def _play(view: CoiffeurTurn, key: int) -> str:
    rules, declared = rules_of(view), declared_in(view)
    terms = terms_of(rules, declared.contract, declared.declarer)
    tree = Tree._make([*np.zeros((8, PLAYOUTS + 1), dtype=np.int64), np.zeros(PLAYOUTS + 1)])
    hands = np.empty(rules.players, dtype=np.int64)
    _search(terms, replay(terms, cards_played(view)), knowledge_of(view, rules), hands, tree, key)
    most_visited = np.where(tree.parent == 0, tree.visits, 0).argmax()
    return f"play {PACK[tree.card[most_visited]]}"


@compiled
def _mean_share(
    terms: Terms, start: Position, knowledge: Knowledge, hands: Ints, playouts: int, key: int
) -> float:
    points = 0
    for _ in range(playouts):
        key = scramble(key)
        deal_hidden(knowledge, hands, key)
        points += random_playout(terms, start, hands, key).points
    return points / playouts / DEAL_POINTS


@inlined
def _select(tree: Tree, node: int, legal: int) -> int:
    """UCB1 among the children that this deal allows, counting how often each was on offer."""
    best, best_bound, child = 0, -1.0, at(tree.first_child, node)
    while child:
        if legal >> at(tree.card, child) & 1:
            tree.available[child] += 1
            visits = at(tree.visits, child)
            exploration = ROOT_LOG[at(tree.available, child)] * np.sqrt(visits)
            bound = (tree.reward[child] + EXPLORATION * exploration) / visits
            if bound > best_bound:
                best, best_bound = child, bound
        child = at(tree.sibling, child)
    return best


@compiled
def _search(
    terms: Terms, root: Position, knowledge: Knowledge, hands: Ints, tree: Tree, key: int
) -> None:
    for new_node in range(1, PLAYOUTS + 1):
        # 1. Deal the hidden cards.
        key = scramble(key)
        deal_hidden(knowledge, hands, key)

        # 2. Walk down the tree, and add one node.
        position, node = root, 0
        while position.trick < terms.tricks and node != new_node:
            legal = legal_cards(terms, position, at(hands, position.seat) & ~position.gone)
            untried = legal & ~at(tree.tried, node)
            if untried:
                card = any_card(untried, scramble(key + 63))
                tree.tried[node] |= 1 << card
                tree.card[new_node], tree.parent[new_node], tree.available[new_node] = card, node, 1
                tree.wants_points[new_node] = terms.side >> position.seat & 1 != terms.misere
                tree.sibling[new_node], tree.first_child[node] = tree.first_child[node], new_node
                node = new_node
            else:
                node = _select(tree, node, legal)
            position = after(terms, position, at(tree.card, node))

        # 3. Play on at random, and back the result up the tree.
        share = random_playout(terms, position, hands, key).points / DEAL_POINTS
        while node:
            tree.visits[node] += 1
            tree.reward[node] += share if tree.wants_points[node] else 1 - share
            node = at(tree.parent, node)
