"""A Coiffeur bot in twenty lines, and its rating. Run it: python examples/my_bot.py"""

from beiz.lab import arena
from beiz.lab.arena import report

SUITS = {"acorns": "A", "roses": "R", "shields": "S", "bells": "B"}
RANKS = ["6", "7", "8", "9", "10", "U", "O", "K", "A"]


class MyBot:
    """Makes its longest suit trump, leads its best card, and otherwise plays its worst."""

    def choose(self, view: dict) -> str:
        deal, legal = view["deal"], view["legal_actions"]
        if deal["contract"] is None:
            suits = [card[0] for card in view["hand"]]
            return max(legal, key=lambda action: suits.count(SUITS.get(action.split()[-1])))
        ranks = RANKS[::-1] if deal["plan"][len(deal["tricks"])] == "undenufe" else RANKS
        cards = sorted(legal, key=lambda action: ranks.index(action.split()[1][1:]))
        return cards[0] if deal["trick"]["cards"] else cards[-1]


if __name__ == "__main__":
    bots = [f"{__file__}:MyBot", "random", "book"]
    print(report.text(arena.run("coiffeur", bots, games=30, rules={"preset": "three-short"})))
