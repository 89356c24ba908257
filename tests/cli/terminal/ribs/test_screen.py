from fixtures.games.playing import play
from fixtures.games.ribs_positions import position
from rich.console import Console

from beiz.cli.terminal.ribs import screen

NAMES = ["Vreni", "Sepp", "Ruedi", "Heidi"]


def test_chips_move_with_each_stake_and_a_lemon_counts_against_its_taker():
    hands = {0: "A A A A 7 J J J", 1: "K K K K 7 J 10 10", 2: "Q Q Q Q 7 7 10 10"}
    game = position(hands, "bid 2,bid 3,pass,pass,bid 4,pass", chips=True, lemons="ten")
    play(game, "ribs A 7", "play K 7", "play Q 10")
    console, before = Console(width=80, record=True), game.view(3)
    console.print(screen.position(before, game.standing, NAMES, NAMES))
    lines = console.export_text().splitlines()
    paid = [name for name in NAMES for line in lines if name in line and "-11" in line]
    assert paid == ["Vreni", "Sepp"]

    after = play(game, "fold 9 8").view(3)["deal"]
    revealed = [line.plain for line in screen.move_lines(3, before["deal"], after, NAMES)]
    assert "  Vreni  A 7   ribs -1" in revealed  # 5 for K, Q and 10, less 3 for each lemon
