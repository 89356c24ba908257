from fixtures.games.coiffeur_positions import set_up

from beiz.cli.terminal.coiffeur.hint_details import hint_details
from beiz.coach.hints import hint


def test_the_best_lines_stand_side_by_side_above_the_other_hands():
    hands = ["RA RK", "R6 R7 R8 R9 R10 RU RO A6 A7", "S7", "S8"]
    view = set_up(hands, "declare obenabe obenabe, RA R6 S7 S8", preset="teams").view(0)
    found = hint(view, 0)
    text = hint_details(view, found, ["Ann", "Ben", "Cy", "Di"])
    cards = [choice["action"].split()[1] for choice in found["choices"][:3]]
    moves, *tricks, points = text[2:12]
    assert moves.split() == cards
    assert [tricks[0].index(f"[{card}]") for card in cards] == list(map(moves.index, cards))
    assert [(row.count("["), row.count("*")) for row in tricks] == [(3, 3)] * 8
    assert points.split()[1::2] == [str(each["line"]["points"]) for each in found["choices"][:3]]
    assert "RO 100%" in next(row for row in text if row.startswith("  Ben:"))
    assert text.count("    Did not follow Roses, and so holds none.") == 2
