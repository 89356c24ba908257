"""The editor runs here on a plain web host, as on an exported slate, and is held to `games/`."""

import random

import pytest
from fixtures.web.room_page import hearing_toasts, tap, toast
from playwright.sync_api import expect

from beiz.games import GAMES, game_class
from beiz.games.errors import BadOption

BLANK = "<!doctype html><link rel=icon href=data:,><link rel=stylesheet href=base/base.css><body>"

EDIT = """async ([game, catalogue]) => {
  const { rulesEditor } = await import("./rules/editor.js");
  const keep = (setup) => (window.setup = setup);
  document.body.replaceChildren(await rulesEditor(game, catalogue, null, keep));
}"""

COMPLETE = """async ([name, catalogue, wishes]) => {
  const game = await (await import("./rules/plugins.js")).rulesOf(name);
  const { rulesLink, linkedRules } = await import("./rules/links.js");
  return wishes.map((wish) => {
    try {
      const setup = game.complete(catalogue, wish);
      const link = new URL(rulesLink(game.brief(catalogue, setup), "/"));
      const linked = game.complete(catalogue, linkedRules(link.hash));
      return { setup, linked, words: game.sentences(setup) };
    } catch (error) {
      if (error instanceof RangeError) return null;
      throw error;
    }
  });
}"""

ROWS = [
    *({"id": name} for name in ("bells", "roses", "gustav", "tuo", "joker1", "joker2", "trump")),
    {"id": "joker3", "factor": 9, "contracts": ["misere"]},
    {"id": "Schälle-7", "factor": 100, "contracts": ["bells", "obenabe"]},
    {"id": "slalom", "contracts": ["slalom-undenufe"]},
]
BAD_ROWS = [{"id": "constructor"}, {"id": "a b"}, {"id": "acorns", "factor": 0}, None]
VALUES = {
    "coiffeur": {
        "preset": ["three", "teams", "four", "teams-12", "three-short", "five"],
        "teams": [True, False],
        "scoring": ["marks", "points", "tears"],
        "rounding": ["tens-down", "tens-nearest", "none"],
        "match_points": [157, 207, 257, "257"],
        "six_eleven": [True, False, None],
        "must_trump": [True, False, 1],
        "gustav_switch": [1, 8, 11, 12],
    },
    "ribs": {
        "target": [1, 100, 101],
        "folding": [True, False],
        "open_last_trick": [True, False, "yes"],
        "bid_step": [1, 2, 3],
        "lemons": ["off", "ten", "three"],
        "chips": [True, False],
        "big_stake": [0, 10_000, -1],
        "small_stake": [0, 7, 0.5],
        "fold_fee": [True, False],
        "chip_deals": [1, 1000, None],
    },
}


@pytest.fixture
def site(page, serve_folder):
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=BLANK))
    hearing_toasts(page).goto(f"{serve_folder()}/blank")
    return page


def edit(page, game):
    page.evaluate(EDIT, [game, game_class(game).catalogue()])


def spelled(game, wish):
    try:
        rules = game_class(game).read_rules(wish["players"], wish["rules"])
    except BadOption:
        return None
    return {"game": game, "players": rules.players, "rules": rules.to_json()}


def edited(page):
    setup = page.evaluate("window.setup")
    assert spelled(setup["game"], setup) == setup
    return setup["rules"]


def random_setup(game, rng):
    rules = {name: rng.choice(each) for name, each in VALUES[game].items() if rng.random() < 0.3}
    if game == "coiffeur" and rng.random() < 0.6:
        rules["rows"] = rng.sample(ROWS + BAD_ROWS * (rng.random() < 0.2), rng.randint(0, 6))
    return {"players": rng.choice([3, 4, 4, 4, 10]), "rules": rules}


@pytest.mark.parametrize("game", GAMES)
def test_rules_are_completed_refused_and_linked_as_the_games_read_them(site, game):
    rng = random.Random(1)
    wishes = [random_setup(game, rng) for _ in range(400)]
    answers = site.evaluate(COMPLETE, [game, game_class(game).catalogue(), wishes])
    assert 100 < sum(answer is not None for answer in answers) < 350
    for wish, answer in zip(wishes, answers, strict=True):
        assert (answer and answer["setup"]) == spelled(game, wish)
        if answer:
            assert answer["linked"] == answer["setup"]
            assert "{" not in "".join(answer["words"])


@pytest.mark.parametrize(
    ("game", "usual", "changes"),
    [
        (
            "coiffeur",
            {"preset": "teams-10"},
            {"teams": False, "scoring": "marks", "rounding": "none", "match_points": 207}
            | {"six_eleven": True, "must_trump": True, "gustav_switch": 4},
        ),
        ("ribs", {}, {"target": 3, "folding": False, "open_last_trick": True, "bid_step": 2}),
        (
            "ribs",
            {"chips": True, "lemons": "ten"},
            {
                "big_stake": 7,
                "small_stake": 3,
                "fold_fee": False,
                "chip_deals": 9,
                "lemons": "three",
            },
        ),
    ],
)
def test_every_option_shows_in_the_plain_words(site, game, usual, changes):
    options = [usual] + [usual | {name: value} for name, value in changes.items()]
    wishes = [{"players": 4, "rules": rules} for rules in options]
    answers = site.evaluate(COMPLETE, [game, game_class(game).catalogue(), wishes])
    assert len({tuple(answer["words"]) for answer in answers}) == len(options)


def test_every_preset_can_be_chosen(site):
    edit(site, "coiffeur")
    chosen, slate = {}, site.get_by_label("Slate", exact=True)
    for seating in ("Three alone", "Two teams", "Four alone"):
        site.get_by_role("radio", name=seating).check()
        for index in range(slate.locator("option").count()):
            slate.select_option(index=index)
            chosen[edited(site)["preset"]] = edited(site)
    presets = game_class("coiffeur").catalogue()["presets"]
    assert chosen == {name: preset["rules"] for name, preset in presets.items()}


def test_rows_are_added_moved_and_removed_and_jokers_follow(site):
    edit(site, "coiffeur")
    tap(site, "Add a row")
    tap(site, "A row of your own")
    site.get_by_label("Name of the row").fill("Vrenis Wahl")
    site.get_by_role("checkbox", name="Misère").check()
    tap(site, "Done")
    tap(site, "Move Vrenis-Wahl up")
    site.keyboard.press("Enter")
    tap(site, "Acorns")
    tap(site, "Remove this row")

    rows = edited(site)["rows"]
    assert rows[5] == {"id": "Vrenis-Wahl", "factor": 9, "contracts": ["misere"]}
    assert rows[6]["contracts"] == ["roses", "shields", "bells", "obenabe", "undenufe", "misere"]


def test_a_bad_factor_is_refused_with_its_limits(site):
    edit(site, "coiffeur")
    factor = site.get_by_label("Factor of Roses")
    factor.fill("101")
    factor.press("Tab")
    toast(site, "from 1 to 100")
    expect(factor).to_have_value("2")


def test_saved_rules_outlast_the_page(site):
    edit(site, "ribs")
    site.get_by_role("radio", name="Chips").check()
    site.get_by_role("radio", name="7").check()
    site.get_by_label("Stake for each bid").fill("５")
    site.get_by_label("Lemons").select_option("three")
    tap(site, "Save these rules")
    site.get_by_label("A name for them").fill("Thursdays")
    tap(site, "Save")
    toast(site, "Saved")

    site.reload()
    edit(site, "ribs")
    tap(site, "Thursdays")
    wanted = {"chips": True, "small_stake": 5, "lemons": "three", "chip_deals": 7}
    assert edited(site).items() >= wanted.items()
