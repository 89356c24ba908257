"""The review's figures and its layout. The expert's searches are stubbed, as they are slow."""

import json

import pytest
from fixtures.games.variants import COIFFEUR, RIBS, played_through
from fixtures.web.browsers import PHONE
from fixtures.web.layout import boxes, overlaps, tiny_texts
from playwright.sync_api import expect

import beiz

pytestmark = pytest.mark.usefixtures("compiled_coach")

APART = ".who, .pair, .mat .call, .seat > .spread, .points, .sum, .stake, .pots, .bar, .hand"
REASON = {"code": "stub", "template": "A reason.", "params": {}}


def open_review(server, page, game):
    """Reviews `game` as one in which the expert has nothing to object to."""

    def decisions(route):
        first = route.request.post_data_json["record"]["deals"][0]["actions"][0]
        figures = {"cost": 0, "close": True, "points": 5, "best_points": 5, "whose": "own"}
        judged = {"move": 0, "played": first, "best": first, "mistake": False, "reason": REASON}
        route.fulfill(json={"decisions": [judged | figures]})

    page.route("**/api/deals/decisions", decisions)
    club = {"points": [0] * game.sides, "after": None}
    page.route("**/api/deals/club", lambda route: route.fulfill(json=club))
    decided = {"trick": 0, "move": 0, "cause": "luck", "facts": [], "weak_move": None}
    page.route("**/api/deals/deciding-trick", lambda route: route.fulfill(json=decided))
    hint = {"choices": [], "likeliest_ribs": {}}
    page.route("**/api/deals/choices", lambda route: route.fulfill(json=hint))
    page.goto(f"{server.url}/review")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a record").click()
    text = json.dumps(game.record()).encode()
    chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": text})
    page.locator("[data-judged]").wait_for(timeout=300_000)


def go(page, deal, move):
    page.evaluate("(place) => location.hash = place", f"tab=moves&seat=0&deal={deal}&move={move}")
    page.locator(
        f".review[data-tab=moves][data-deal='{deal}'][data-move='{move}'] .move-list"
    ).wait_for(state="attached")


def finished(name, **rules):
    *_, game = played_through(beiz.new_game(name, seed=3, **rules))
    return game


def coiffeur_result(deal):
    """Seat 0's points, and whose they are, counted from the tricks."""
    sides, declared = deal.rules.sides, deal.declaration
    taken = sum(
        trick.points for trick in deal.tricks if (trick.winner - declared.seat) % sides == 0
    )
    if declared.seat % sides == 0:
        return 157 - taken if declared.contract.misere else taken, "for Seat 1"
    if declared.contract.misere:
        return taken, "forced on the declarer"
    return 157 - taken, {2: "for Seat 1", 3: "for both defenders", 4: "for all three defenders"}[
        sides
    ]


@pytest.mark.parametrize("variant", ["three", "four", "teams", "lemons"])
def test_each_deal_ends_with_the_points_that_the_rules_count(server, page, variant):
    if variant in COIFFEUR:
        game = finished("coiffeur", **COIFFEUR[variant])
        results = list(map(coiffeur_result, game._finished))
    else:
        game = finished("ribs", **RIBS[variant])
        results = [(deal.scores()[0], "for Seat 1") for deal in game._finished]
    open_review(server, page, game)
    listed = page.locator(".deals td:nth-child(2)").all_inner_texts()
    for number, (points, whose) in enumerate(results):
        figure = str(points).replace("-", "\u2212")
        assert (listed[number].lstrip("*"), "*" in listed[number]) == (
            figure,
            "Seat" not in whose,
        )
        go(page, number, len(game._finished[number].actions))
        unit = "point" if points == 1 else "points"
        expect(page.locator(".review-note")).to_contain_text(f"{figure} {unit} {whose}")


@pytest.mark.parametrize("players", [5, 7, 10])
def test_on_a_phone_no_cards_overlap_and_there_is_something_to_look_at(server, page, players):
    game = finished("ribs", players=players, chips=True, chip_deals=1, lemons="ten")
    open_review(server, page, game)
    expect(page.get_by_role("heading", name="No clear mistake")).to_be_visible()
    page.locator(".costliest button").click()
    page.locator(".review[data-tab=moves]").wait_for()

    actions = game.record()["deals"][0]["actions"]
    ribs = next(move for move, action in enumerate(actions) if action.startswith("ribs"))
    for size in (PHONE, {"width": 430, "height": 700}):
        page.set_viewport_size(size)
        for move in (ribs - 1, ribs + players - 1, ribs + players):
            go(page, 0, move)
            assert (overlaps(page, APART), tiny_texts(page)) == ([], [])
            offers = boxes(page, ".review-offers button")
            assert len(offers) == 2
            assert max(box["bottom"] for box in offers) <= size["height"]
