import random

import pytest
from fixtures.web.slate_page import cell, evening, in_node

from beiz import BadOption
from beiz.evenings import score
from beiz.games import GAMES

ONE_ROW = {"rows": [{"id": "obenabe", "factor": 2}]}
ROWS = [{"id": "obenabe", "factor": 2}, {"id": "roses", "factor": 3}]
SHARED = [{"kind": kind} for kind in ("undo", "undo", "redo", "end", "resume")]
SHARED += [{"kind": "dealer", "seat": 1}, {"kind": "next", "slate": "a" * 12, "evening": "b" * 12}]
# The page's modules make elements as they are loaded. This stands in for any of that.
NO_DOCUMENT = """
const anything = new Proxy(() => {}, { get: () => anything, apply: () => anything });
Object.assign(globalThis, { document: anything, Node: Object, Text: Object });
"""
REPLAY = """(each) => {
  const { totals, isOver } = page.replay(each);
  return [totals, isOver];
}"""


def coiffeur_entry(rng, players, sides):
    row = rng.choice(ROWS)["id"]
    if rng.random() < 0.3:
        return {"kind": "cut", "row": row, "order": rng.sample(range(sides), rng.randint(2, sides))}
    points = rng.choice(
        [(None, None), (0, "no-trick"), (257, "match"), *[(65, None), (99, None)] * 3]
    )
    return cell(row, rng.randrange(sides), *points)


def ribs_entry(rng, players, sides):
    seats, deal = range(players), rng.randrange(3)
    if rng.random() < 0.8:
        bids, folds = rng.choices(seats, k=rng.randint(1, 5)), rng.sample(seats, rng.randrange(3))
        outcome = rng.choice(["made", "failed", "cracked"])
        noted = {"trick": rng.randrange(4), "bids": bids, "folds": folds, "outcome": outcome}
        return {"kind": "trick", "deal": deal, **noted}
    points, lemons = rng.choices(range(4), k=players), rng.choices(seats, k=players)
    pot = rng.choice([None, rng.randrange(200)])
    return {"kind": "deal", "deal": deal, "points": points, "lemons": lemons, "pot": pot}


SETUPS = [
    ("coiffeur", 3, 3, {"rows": ROWS}, coiffeur_entry),
    ("coiffeur", 4, 4, {"rows": ROWS, "preset": "four", "scoring": "marks"}, coiffeur_entry),
    ("coiffeur", 4, 2, {"rows": ROWS, "match_bonus": 30, "no_trick_penalty": 7}, coiffeur_entry),
    ("ribs", 4, 4, {"target": 2, "lemons": "ten"}, ribs_entry),
    ("ribs", 7, 7, {"chips": True, "chip_deals": 2, "lemons": "three"}, ribs_entry),
    ("ribs", 5, 5, {"chips": True, "chip_deals": 3, "fold_fee": False}, ribs_entry),
]


def test_the_server_and_the_page_score_any_evening_alike(tmp_path):
    rng, evenings = random.Random(1), []
    for game, players, sides, rules, entry in SETUPS:
        empty = evening(game, players, **rules)
        for length in range(80):
            drawn = (entry(rng, players, sides) for _ in range(length))
            evenings.append(empty | {"entries": [rng.choice([it] * 40 + SHARED) for it in drawn]})
    assert {setup[0] for setup in SETUPS} == set(GAMES)
    (document := tmp_path / "document.mjs").write_text(NO_DOCUMENT)
    modules = {
        "document": document,
        "page": "slate/model/evening.js",
        "plugins": "slate/plugins.js",
    }
    modules |= {game: f"games/{game}/slate/model.js" for game in GAMES}
    loaded = ", ".join(f"plugins.games.set({game!r}, {{model: {game}}})" for game in GAMES)
    on_the_page = in_node(modules, f"({loaded}, {REPLAY})", evenings)
    assert [[*score(each)[1:]] for each in evenings] == on_the_page
    assert 100 < sum(is_over for _, is_over in on_the_page) < len(evenings) - 100


def test_a_tie_waits_for_its_cut_even_in_a_game_that_was_ended():
    entries = [cell("obenabe", side, points) for side, points in enumerate([90, 90, 10])]
    entries.append({"kind": "end"})
    assert not score(evening(entries=entries, **ONE_ROW)).is_over
    entries.append({"kind": "cut", "row": "obenabe", "order": [1, 0]})
    assert score(evening(entries=entries, **ONE_ROW))[1:] == ([0, 2, -2], True)


@pytest.mark.parametrize(
    "entry",
    [cell("roses", 0, 1), cell("obenabe", 3, 1), cell("obenabe", 0, 9, "match"), {"kind": []}],
)
def test_a_bad_entry_is_named_even_if_it_was_undone(entry):
    with pytest.raises(BadOption, match=r"^Entry 1: "):
        score(evening(entries=[entry, {"kind": "undo"}], **ONE_ROW))
