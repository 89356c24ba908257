"""The editor runs here on a plain web host, as on an exported slate, and is held to `games/`."""

import random

import pytest
from fixtures.paths import FORMATS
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

EDIT_FOR_PLAY = """async ([catalogue, start]) => {
  const { editRules } = await import("./rules/editor.js");
  const keep = (setup) => (window.setup = setup);
  editRules(start.game, catalogue, start, { forPlay: true }).then(keep);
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
    {"id": "oma", "name": " Oma's\n<b>\u202e🎄\x07", "contracts": ["misere-slalom-undenufe"]},
    {"id": "acorns", "name": "🎄" * 60, "contracts": None},
    {"id": "Tanne", "contracts": []},
    {"id": "joker2", "name": "Wunsch", "contracts": []},
]
BAD_ROWS = [{"id": "constructor"}, {"id": "a b"}, {"id": "acorns", "factor": 0}, None]
BAD_ROWS += [{"id": "shields", "name": name} for name in ("\u200b", "x" * 61, 7)]
VALUES = {
    "coiffeur": {
        "preset": ["three", "teams", "four", "teams-12", "three-short", "five"],
        "teams": [True, False],
        "scoring": ["marks", "points", "tears"],
        "rounding": ["tens-down", "tens-nearest", "none"],
        "match_points": [157, 207, 300, 500, 501, "257"],
        "match_bonus": [0, 50, 10_000, None, 10_001],
        "no_trick_penalty": [0, 1, 20, 30, -1],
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
        rules = game_class(game).read_rules_for_scoring(wish["players"], wish["rules"])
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
    wishes = [random_setup(game, rng) for _ in range(500)]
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
        ("coiffeur", {}, {"match_bonus": 50, "no_trick_penalty": 50}),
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


def test_a_link_of_the_first_format_opens_whole(site):
    setup = site.evaluate(
        """async ([catalogue, hash]) => {
          const game = await (await import("./rules/plugins.js")).rulesOf("coiffeur");
          return game.complete(catalogue, (await import("./rules/links.js")).linkedRules(hash));
        }""",
        [game_class("coiffeur").catalogue(), (FORMATS / "rules-link-1.txt").read_text().strip()],
    )
    own = {"id": "Vrenis-Wahl", "factor": 9, "contracts": ["misere"]}
    rows = [{"id": "bells", "factor": 2}, own, {"id": "joker1", "factor": 3}]
    rules = {"rows": rows, "rounding": "none", "match_points": 207, "six_eleven": True}
    assert setup == spelled("coiffeur", {"players": 4, "rules": rules})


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
    site.get_by_label("Name of the row").fill("Vreni's Wahl")
    site.get_by_role("checkbox", name="Misère", exact=True).check()
    tap(site, "Done")
    tap(site, "Move Vreni's Wahl up")
    site.keyboard.press("Enter")
    tap(site, "Acorns")
    tap(site, "Remove this row")

    rows = edited(site)["rows"]
    assert rows[5] == {
        "id": "vrenis-wahl",
        "name": "Vreni's Wahl",
        "factor": 9,
        "contracts": ["misere"],
    }
    assert rows[6]["contracts"] == ["roses", "shields", "bells", "obenabe", "undenufe", "misere"]


def test_a_name_and_a_bonus_are_set_and_taken_away_again(site):
    edit(site, "coiffeur")
    usual = game_class("coiffeur").read_rules(4, {}).to_json()
    for row, name, bonus in (("Joker 1", "<i>Wunsch</i>", 50), ("<i>Wunsch</i>", "", 0)):
        tap(site, row)
        site.get_by_label("Name of the row").fill(name)
        tap(site, "Done")
        site.get_by_label("Bonus for a match").fill(str(bonus))
        site.keyboard.press("Tab")
        assert edited(site).get("match_bonus", 0) == bonus
        assert edited(site)["rows"][6].get("name", "") == name
    assert edited(site) == usual


def test_a_table_that_is_played_refuses_a_row_that_is_only_scored(site):
    setup = spelled(
        "coiffeur", {"players": 3, "rules": {"rows": [{"id": "Tanne", "contracts": []}]}}
    )
    site.evaluate(EDIT_FOR_PLAY, [game_class("coiffeur").catalogue(), setup])
    tap(site, "Use these rules")
    toast(site, "The row Tanne is only scored, so it needs real cards.")
    tap(site, "Tanne Only scored")
    expect(site.get_by_role("switch", name="Only scored")).to_have_count(0)
    site.get_by_role("checkbox", name="Misère from the bottom").check()
    tap(site, "Done")
    tap(site, "Use these rules")
    assert edited(site)["rows"][0]["contracts"] == ["misere-undenufe"]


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


def test_edited_rows_stay_with_their_number_of_players(site):
    edit(site, "coiffeur")
    tap(site, "Acorns")
    tap(site, "Remove this row")
    own, three = edited(site)["rows"], game_class("coiffeur").read_rules(3, {}).to_json()["rows"]
    for seating, rows in (("Four alone", own), ("Three alone", three), ("Two teams", own)):
        site.get_by_role("radio", name=seating).check()
        assert edited(site)["rows"] == rows
