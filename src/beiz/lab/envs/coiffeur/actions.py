"""Coiffeur's actions by number: the 36 cards, the pass, then each row's declarations."""

from beiz.games.coiffeur.cards import PACK
from beiz.games.coiffeur.options import Rules

PASS = len(PACK)
DECLARE = PASS + 1


def declarations(rules: Rules) -> list[tuple[str, str]]:
    """Each row with each of its contracts."""
    return [(row.id, contract) for row in rules.rows for contract in row.contracts]


def names(rules: Rules) -> list[str]:
    """The name of each number."""
    declared = [f"declare {row} {contract}" for row, contract in declarations(rules)]
    return [*(f"play {card}" for card in PACK), "pass", *declared]


def name_of(action: str) -> str:
    """An action is its own name."""
    return action


def length_limits(rules: Rules) -> tuple[int, int]:
    """The most deals in a game, and moves in a deal."""
    return len(rules.rows) * rules.sides, rules.players + 1 + len(PACK)
