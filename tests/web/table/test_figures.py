"""Every number on the felt is the one that the rules give, in generated games of every variant.

The expected numbers come from the game's objects, and never from the view's `figures`.
"""

import json
import re
from fractions import Fraction

import pytest
from fixtures.games.playing import play
from fixtures.games.ribs_positions import position
from fixtures.games.variants import COIFFEUR, RIBS, played_through
from fixtures.web.browsers import DESKTOP

import beiz
from beiz.games.coiffeur.slate import written_points
from beiz.games.ribs.cards import points

# For each case: shows its state, opens its panel, and reads the numbers in each selector.
READ = r"""(cases) => JSON.parse(cases).map(({state, panel, selectors}) => {
  table.show(state);
  table.choose({panel: null});
  document.querySelector('.felt').click();  // catches up
  table.choose({panel, picked: []});
  const numbers = (element) => {
    const marks = element.matches('.sticks, .potatoes');
    const text = marks ? element.ariaLabel : element.textContent;
    const sign = element.matches('.potatoes') ? -1 : 1;
    return (text.replaceAll('−', '-').match(/-?\d+(\.\d+)?/g) ?? []).map((n) => sign * n);
  };
  const read = (selector) => [...document.querySelectorAll(selector)].flatMap(numbers);
  return Object.fromEntries(selectors.map((selector) => [selector, read(selector)]));
})"""
MOMENTS = """async (view) => {
  const {momentsOf} = await import('./games/ribs/table/moments.js');
  return momentsOf(view.previous, view).filter(({event}) => event === 'called' || event === 'laid')
    .map(({tally}) => [tally.scores, tally.chips?.seats, tally.chips?.big, tally.chips?.small]);
}"""


class Comparison:
    """Collects states with the numbers that they must show, and shows them all in one go."""

    def __init__(self, screen, game):
        screen.page.set_viewport_size(DESKTOP)
        self.screen, self.cases, self.wanted = screen.open(game), [], []

    def expect(self, numbers, panel=None, **extras):
        self.screen.version += 1
        state = self.screen.state() | extras
        self.cases.append({"state": state, "panel": panel, "selectors": list(numbers)})
        self.wanted.append(numbers)

    def check(self):
        for shown, wanted in zip(
            self.screen.page.evaluate(READ, json.dumps(self.cases)), self.wanted, strict=True
        ):
            assert shown == wanted


def chips_in_hand(deal, totals, trick):
    return [
        total + gain - stake
        for total, gain, stake in zip(totals, deal.chips_so_far(), trick.stakes(), strict=True)
    ]


def ribs_felt(deal, totals, trick, scores):
    """`deal` stands before the reveal of `trick`."""
    numbers = {".seat .points": scores}
    if deal.rules.chips:
        chips = chips_in_hand(deal, totals, trick)
        small = sum(trick.stakes())
        numbers |= {
            ".seat .chips": chips,
            ".ribs-scores .total": chips,
            ".pot": [-sum(chips) - small, small],
        }
    return numbers


def ribs_reveal(before, after, totals):
    trick, scores = after.tricks[-1], after.scores()
    verdict, bid, bidder = trick.verdict, trick.auction.bid, trick.auction.bidder
    gains = [now - then for now, then in zip(scores, before.scores(), strict=True)]
    beaten = [
        points(laid.pair) for laid in sorted(trick.laid) if verdict.fates[laid.seat] == "beaten"
    ]
    status = {
        "made": [verdict.beaten, bid, gains[bidder]],
        "failed": [verdict.beaten, bid],
        "cracked": [gains[seat] for seat in verdict.taken],
    }[verdict.outcome]
    sour = after.rules.lemons != "off"
    lemons = [after.won(seat).count("7") * sour for seat in range(len(scores))]
    return ribs_felt(before, totals, trick, scores) | {
        ".status": status,
        ".seat .fate": beaten,
        ".parts": beaten if len(beaten) > 1 else [],
        ".reached": [] if verdict.outcome == "cracked" else [verdict.beaten, bid],
        ".seat .lemons": list(filter(None, lemons)),
    }


def ribs_auction(deal, totals):
    trick = deal.trick
    lying = sum(points(laid.pair) for laid in trick.laid[1:] if not laid.folded)
    return ribs_felt(deal, totals, trick, deal.scores()) | {
        ".stake .bid": [trick.auction.bid] if trick.auction.calls else [],
        ".open-points": [lying] if lying else [],
        ".seat .games": [] if deal.rules.chips else list(filter(None, totals)),
    }


def ribs_result(deal):
    scores = deal.scores()
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    chips = [Fraction(deal.chips_won()[seat]) for seat in ranked] if deal.rules.chips else []
    return {
        ".overlay h2": [max(scores)],
        ".holder small > :first-child": [scores[seat] for seat in ranked],
        ".holder .chips": pytest.approx([float(gain) for gain in chips], abs=0.0051),
    }


def final_totals(game):
    return {".placing .figure": sorted(game.result()["totals"], reverse=True)}


@pytest.mark.parametrize("variant", RIBS)
def test_ribs(screen, variant):
    game = beiz.new_game("ribs", seed=3, **RIBS[variant])
    shown, running, before, totals, on_the_way = Comparison(screen, game), None, None, None, []
    for move, _ in enumerate(played_through(game)):
        if running and len(running.tricks) > len(before.tricks):
            shown.expect(ribs_reveal(before, running, totals), lingers=True, is_over=False)
        elif running:
            chips = chips_in_hand(running, totals, running.trick)
            pots = [-sum(running.chips_so_far()), sum(running.trick.stakes())]
            on_the_way.append(
                [running.scores(), *([chips, *pots] if game.rules.chips else [None] * 3)]
            )
        if running and running.to_act is None:
            shown.expect(ribs_result(running), "deal")
            # A felt that has fallen behind rebuilds each moment from the finished deal.
            replayed = screen.page.evaluate(MOMENTS, game.view(0))
            assert is_subsequence(on_the_way, replayed)
            on_the_way = []
        if running := game._deal:
            before, totals = running.copy(), game.result()["totals"]
            if move % (2 * game.players - 3) == 0 or not running.trick.auction.calls:
                shown.expect(ribs_auction(running, totals))
    shown.expect(final_totals(game), "end")
    shown.check()


def is_subsequence(some, whole):
    rest = iter(whole)
    return all(each in rest for each in some)


def test_a_last_fold_is_in_the_small_pot_and_a_lemon_counts_against_its_taker(screen):
    hands = {0: "A A A A 7 J J J", 1: "K K K K 7 J 10 10", 2: "Q Q Q Q 7 7 10 10"}
    game = position(hands, "bid 2,bid 3,pass,pass,bid 4,pass", chips=True, lemons="ten")
    screen.open(play(game, "ribs A 7", "play K 7", "play Q Q")).play("fold 9 8")
    screen.show(still=True)
    assert screen.texts(".pot b") == ["40", "3"]
    assert screen.texts(".seat .chips") == ["\u221211", "\u221211", "\u221210", "\u221211"]
    assert screen.texts(".own .points") == ["0"]  # 6 for the picture cards, less 3 for each lemon
    screen.show(lingers=True, legal_actions=[])
    assert screen.texts(".status") == ["Bid made with 7 of 4. Points to Vreni: 0."]


def coiffeur_slate(game):
    slate, rules = game.standing, game.rules
    cells = [(row, cell) for row in rules.rows for cell in slate.cells[row.id] if cell is not None]
    if rules.scoring == "points":
        written = [written_points(cell, row.factor, rules.rounding) for row, cell in cells]
        raw = [cell for (_, cell), chalked in zip(cells, written, strict=True) if cell != chalked]
        marks, matches = [], ".matches td"
    else:
        written, raw = [cell for _, cell in cells], []
        marks = [mark for row in rules.rows for mark in slate.row_marks(row) if mark]
        matches = ".matches :is(.sticks, .potatoes)"
    return {
        ".cell .score": written,
        ".cell .card-points": raw,
        ".cell :is(.sticks, .potatoes)": marks,
        matches: list(filter(None, slate.match_line())),
        ".totals td": slate.totals(),
        ".factor": [row.factor for row in rules.rows],
    }


def least_to_pass(rules, rival):
    """Tries every score that a deal can bring."""
    rounding = rules.rounding if rules.scoring == "points" else "none"
    possible = sorted({*range(158), rules.match_points} - {1, 156})
    bar = written_points(rival, 1, rounding)
    return next((each for each in possible if written_points(each, 1, rounding) > bar), None)


def coiffeur_felt(game):
    deal, rules = game._deal, game.rules
    numbers = {}
    for side in range(rules.sides):
        won = [trick.points for trick in deal.tricks if trick.winner % rules.sides == side]
        seats = ", ".join(
            f'[data-seat="{seat}"]' for seat in range(side, game.players, rules.sides)
        )
        numbers[f":is({seats}) :is(.pile, .points)"] = [len(won), sum(won)] if won else []
    others = [cell for cell in game.standing.cells[deal.declaration.row.id] if cell is not None]
    take = least_to_pass(rules, max(others)) if others and rules.scoring == "marks" else None
    if take and take <= 157:
        numbers[".goal"] = [take]
    return numbers


def coiffeur_result(deal):
    rules, row = deal.rules, deal.declaration.row
    written, sweep = deal.outcome(deal.declaration)
    bonus = {"match": rules.match_bonus, "no-trick": rules.no_trick_penalty}.get(sweep)
    slate = [written_points(written, row.factor, rules.rounding), *filter(None, [bonus])]
    named = sweep == "match" or (sweep and not deal.declaration.contract.misere)
    seats = range(rules.players)
    return {
        ".overlay h2": [] if named else [written],
        ".overlay .with-icon": [row.factor, *(slate if rules.scoring == "points" else [])],
        ".holder small": [sum(t.points for t in deal.tricks if t.winner == seat) for seat in seats],
    }


@pytest.mark.parametrize("variant", COIFFEUR)
def test_coiffeur(screen, variant):
    game = beiz.new_game("coiffeur", seed=3, **COIFFEUR[variant])
    shown, running = Comparison(screen, game), None
    for move, _ in enumerate(played_through(game)):
        if running and running.to_act is None:
            shown.expect(coiffeur_slate(game) | coiffeur_result(running), "deal")
        running = game._deal
        if running and running.declaration and move % 17 == 0:
            shown.expect(coiffeur_felt(game))
    shown.expect(final_totals(game), "end")
    shown.check()


@pytest.mark.parametrize("name", ["coiffeur", "ribs"])
def test_the_felt_loads_no_scoring_of_its_own(screen, name):
    fetched = []
    screen.page.on("request", lambda request: fetched.append(request.url))
    screen.open(beiz.new_game(name, seed=1))
    assert [url for url in fetched if url.endswith("/screen.js")]
    assert not [url for url in fetched if re.search(r"/(scoring|judging)\.js", url)]
