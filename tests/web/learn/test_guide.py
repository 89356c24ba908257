import re

import pytest
from fixtures.games.coiffeur_positions import set_up
from fixtures.games.ribs_positions import position
from fixtures.room.table_client import Table
from fixtures.web.browsers import scrolls_sideways, serious_axe_findings
from fixtures.web.room_page import CUT_OFF, from_menu, lan_url, sit, tap
from fixtures.web.slate_page import Keeper, evening
from playwright.sync_api import expect

import beiz
from beiz.bots.coiffeur.conventions import conventions_in
from beiz.games.coiffeur.contracts import CONTRACTS, MODES, contract
from beiz.games.coiffeur.options import read_rules
from beiz.games.coiffeur.presets import PRESETS
from beiz.games.coiffeur.slate import Slate
from beiz.games.coiffeur.trick import best_card, legal_cards
from beiz.games.ribs.cards import POINTS, RANKS, height, lemon_score

READ = """async (setup) => {
  const {drawGuide} = await import(new URL('guide/guide.js', document.scripts[0].src));
  const guide = await drawGuide(setup);
  const all = (within, selector) => [...within.querySelectorAll(selector)];
  const cards = (within, selector) => all(within, selector).map((card) => card.dataset.card);
  const examples = all(guide, '.example').map((example) => ({
    kind: example.classList[1],
    ...example.dataset,
    lines: all(example, '.card-line').map((line) => cards(line, '.pictured')),
    figures: all(example, '.pictured b').map((under) => Number(under.textContent)),
    singled: cards(example, '.barred, .best'),
    modes: all(example, '[data-mode]').map((trick) => trick.dataset.mode),
  }));
  const texts = (selector) => all(guide, selector).map((each) => each.textContent);
  const [headings, totals, rows] = ['h2, h3', '.totals td', 'ol li'].map(texts);
  return {examples, text: guide.textContent, headings, totals, rows};
}"""
SLATES = [
    *({"preset": preset} for preset in PRESETS),
    {"preset": "teams-12", "six_eleven": True, "must_trump": True, "gustav_switch": 4},
    {"preset": "four", "scoring": "marks", "match_points": 207},
    {"preset": "teams", "rounding": "tens-nearest", "match_bonus": 55, "no_trick_penalty": 44},
    *({"preset": "three", "rows": [{"id": "own", "contracts": [name]}]} for name in CONTRACTS),
]


@pytest.fixture
def read(server, page):
    """The guide to a game's rules, as plain data."""
    page.goto(f"{server.url}/learn/")

    def read_guide(game):
        guide = page.evaluate(
            READ, {key: game.record()[key] for key in ("game", "players", "rules")}
        )
        assert not re.search(r"[{}]|undefined|false|NaN", guide["text"])
        return guide

    return read_guide


def of_kind(guide, kind):
    return [example for example in guide["examples"] if example["kind"] == kind]


def check_tricks(guide, rules):
    for example in of_kind(guide, "taken"):
        assert example["singled"] == [best_card(example["lines"][0], MODES[example["mode"]])]
    for example in of_kind(guide, "choice"):
        trick, hand = example["lines"]
        legal = legal_cards(hand, trick, MODES[example["mode"]], must_trump=rules.must_trump)
        assert example["singled"] == [card for card in hand if card not in legal]


def check_contracts(guide, rules):
    for example in of_kind(guide, "ladder"):
        (cards,), played = example["lines"], contract(example["contract"], rules)
        assert [played.plan[0].strength[card] for card in cards] == list(range(8, -1, -1))
        assert example["figures"] == [played.values[card] for card in cards]
    for example in of_kind(guide, "plan"):
        assert example["modes"] == [mode.name for mode in contract(example["contract"], rules).plan]


def test_the_coiffeur_guide_follows_each_slate_and_its_examples_follow_the_rules(read):
    for options in SLATES:
        game = beiz.new_game("coiffeur", **options)
        guide, rules = read(game), game.rules
        check_tricks(guide, rules)
        check_contracts(guide, rules)

        allowed = {name for row in game.record()["rules"]["rows"] for name in row["contracts"]}
        modes = {mode for name in allowed for mode in contract(name, rules).plan}
        ladders = {example["contract"] for example in of_kind(guide, "ladder")}
        assert ladders == {"bells" if mode.trump else mode.name for mode in modes}
        assert bool(of_kind(guide, "signal")) == rules.teams
        assert bool(of_kind(guide, "choice")) == ("bells" in ladders)
        for family in ("Slalom", "Gustav", "TUO", "Misère"):
            on_slate = any(family[:3].lower() in name for name in allowed)
            assert (family in guide["headings"]) == on_slate
        assert [row.split("×")[1] for row in guide["rows"]] == [str(r.factor) for r in rules.rows]
        assert f"counts {rules.match_points}" in guide["text"]
        assert ("adds 55" in guide["text"]) == bool(rules.match_bonus)
        assert ("loses 44" in guide["text"]) == bool(rules.no_trick_penalty)

        slate, highest = Slate(rules), max(rules.rows, key=lambda row: row.factor)
        scores = re.findall(r"\d+", re.search(r"card points of (.*?)\.", guide["text"])[1])
        for side, points in enumerate(scores):
            slate.write(highest.id, side, int(points))
        assert [int(total.replace("−", "-")) for total in guide["totals"]] == slate.totals()


# For each convention, a deal in which the example's cards and cue come up.
SIGNALS = {
    "top-of-a-run": (["RO RK RA S7", "", "", ""], ""),
    "weak-discard": (["RA", "R6", "S7 B7 BA A6 A7 A8 A9 A10 AU", ""], "RA R6"),
    "partners-suit": (["RA S8 B8", "R6", "S7 A6 A7 A8 A9 A10 AU AO AK", "R7"], "RA R6 S7 R7"),
}


def test_the_guide_teaches_the_conventions_that_the_bots_keep(read):
    examples = of_kind(read(beiz.new_game("coiffeur", preset="teams")), "signal")
    assert [example["convention"] for example in examples] == list(SIGNALS)
    for example, (hands, cards) in zip(examples, SIGNALS.values(), strict=True):
        game = set_up(hands, f"declare obenabe obenabe, {cards}", preset="teams")
        view, shown = game.view(game.to_act), set(example["lines"][-1])
        expected = conventions_in(view)[example["convention"]]
        assert shown <= set(view["hand"])
        assert shown & expected.keeps == set(example["singled"])
        assert shown & expected.breaks


def test_the_guide_to_a_slate_that_is_only_scored_explains_no_contract(server, page):
    rows = [{"id": "tanne", "name": "<b>Tanne</b>", "contracts": []}, {"id": "joker1"}]
    rules = read_rules(3, {"rows": rows}).to_json()
    page.goto(f"{server.url}/learn/")
    guide = page.evaluate(READ, {"game": "coiffeur", "players": 3, "rules": rules})
    assert "The row <b>Tanne</b> is only scored" in guide["text"]
    assert "The contracts" not in guide["headings"]


def fate_by_the_rules(ribs, pair, lemons):
    hands = {0: f"{' '.join(ribs)} A A A A J J", 1: f"{' '.join(pair)} K K 8 8 10 10"}
    game = position(hands, f"bid 2,pass,pass,pass,ribs {' '.join(ribs)}", lemons=lemons)
    game.play(f"play {' '.join(pair)}")
    for _ in range(2):
        game.play(next(move for move in game.legal_actions() if move.startswith("fold")))
    return game.view(0)["deal"]["tricks"][0]["fates"][1]


@pytest.mark.parametrize(("lemons", "players"), [("off", 4), ("ten", 8), ("three", 5)])
def test_the_ribs_examples_follow_the_rules(read, lemons, players):
    guide = read(beiz.new_game("ribs", players=players, lemons=lemons))
    (ladder,) = of_kind(guide, "ladder")
    assert ladder["lines"] == [sorted(RANKS, key=lambda rank: -height(rank, lemons))]
    assert ladder["figures"] == [POINTS[rank] for rank in ladder["lines"][0]]
    ribs, *answers = of_kind(guide, "answer")
    assert {answer["fate"] for answer in answers} == {"safe", "beaten", "cracks"}
    for answer in answers:
        assert answer["fate"] == fate_by_the_rules(*ribs["lines"], *answer["lines"], lemons)
    fewest = next(count for count in range(players) if lemon_score(count, players, lemons) > 0)
    assert (f"lemonade takes {fewest} lemons" in guide["text"]) == (lemons != "off")


@pytest.mark.parametrize("step", [1, 2])
def test_the_sample_auction_and_the_highest_bid_follow_the_rules(read, step):
    game = beiz.new_game("ribs", players=5, bid_step=step, first_dealer=0)
    text, rising = read(game)["text"], game.copy()
    for call in re.findall(r": (Bid \d+|Pass)", text):
        game.play(call.lower())
    trick = game.view(0)["deal"]["trick"]
    assert trick["bidder"] == 1
    assert f"Berta is the bidder at {trick['bid']}." in text
    while bids := [move for move in rising.legal_actions() if move.startswith("bid")]:
        rising.play(*bids)
    assert f"may go up to {rising.view(0)['deal']['trick']['bid']}." in text
    assert f"no bid above {2 * max(POINTS.values()) * (game.players - 1)} can be made" in text


def test_every_ribs_option_changes_the_guide(read):
    changes = {
        "target": 3,
        "folding": False,
        "open_last_trick": True,
        "bid_step": 2,
        "lemons": "ten",
        "chips": True,
    }
    with_chips = {"big_stake": 20, "small_stake": 2, "fold_fee": False, "chip_deals": 9}
    assert {*changes, *with_chips} == set(beiz.new_game("ribs").record()["rules"])
    tables = [{}, *({name: value} for name, value in changes.items())]
    tables += [{"chips": True, name: value} for name, value in with_chips.items()]
    assert len({read(beiz.new_game("ribs", **rules))["text"] for rules in tables}) == len(tables)


def test_the_front_page_leads_to_the_rules_in_the_players_own_pack(server, page):
    page.goto(lan_url(server))
    page.get_by_role("link", name="Learn to play").click()
    course = page.get_by_role("region", name="Coiffeur")
    expect(course.get_by_role("link", name="Guided first game")).to_be_visible()
    assert serious_axe_findings(page) == []
    course.get_by_role("link", name="How to play").click()
    expect(page.get_by_role("img", name="Under of Bells").first).to_be_visible()
    assert serious_axe_findings(page) == []
    assert not scrolls_sideways(page)

    tap(page, "Change the rules")
    page.get_by_role("radio", name="Three alone").check()
    tap(page, "Use these rules")
    expect(page.get_by_role("heading", name="Gustav")).to_be_visible()
    tap(page, "Preferences")
    page.get_by_role("radio", name="French").check()
    expect(page.locator('.guide [aria-label="Jack of Hearts"]').first).to_be_visible()


def test_a_table_and_its_link_lead_to_the_guide_for_their_rules(server, new_page):
    page = new_page(color_scheme="dark")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    sit(page, Table(server, "ribs", players=4, rules={"lemons": "three"}, people=[0]), 0)
    assert not [url for url in asked if "guide" in url]
    from_menu(page, "How to play")
    expect(page.locator(".guide")).to_contain_text("count +3 each")
    assert serious_axe_findings(page) == []

    link = page.evaluate("""async () => (await import('/static/rules/links.js'))
        .rulesLink({game: 'ribs', players: 6, rules: {bid_step: 2}}, '/')""")
    page.goto(link)
    tap(page, "How to play")
    expect(page.locator(".guide")).to_contain_text("raise the bid by exactly 2")


def test_the_slate_page_has_the_guide_without_a_network(server, new_page):
    page = new_page(tolerate=CUT_OFF)
    keeper = Keeper(page, lan_url(server)).resume(evening())
    page.context.set_offline(True)
    keeper.tap("More", "How to play")
    expect(page.locator(".guide .ladder").first).to_be_visible()


def test_a_damaged_link_is_explained(server, page):
    page.goto(f"{server.url}/learn/rules#rules=e30")
    expect(page.get_by_role("alert")).to_contain_text("damaged")


def test_the_lessons_of_ribs_fit_the_table(read):
    plain = read(beiz.new_game("ribs", players=5))["text"]
    other = read(beiz.new_game("ribs", players=9, folding=False, chips=True))["text"]
    assert ("up to about 10," in plain, "up to about 20," in other) == (True, True)
    assert ("Fold a low pair" in plain, "Fold a low pair" in other) == (True, False)
    assert ("without chips" in plain, "without chips" in other) == (False, True)
