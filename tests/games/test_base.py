"""What must hold for every game and variant, on seeded random play."""

import itertools
import json
import pickle
import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from fixtures.games.playing import play_at_random

import beiz
from beiz.games import GAMES
from beiz.games.coiffeur.cards import PACK
from beiz.games.coiffeur.presets import PRESETS
from beiz.games.events import event_from_json, event_to_json
from beiz.games.ribs.cards import points

ODD_ROWS = [{"id": "tuo"}, {"id": "misere", "factor": 3}, {"id": "gustav"}, {"id": "joker3"}]
VARIANTS = [("coiffeur", {"preset": preset}) for preset in PRESETS] + [
    ("coiffeur", {"rows": ODD_ROWS, "must_trump": True, "six_eleven": True, "match_points": 157}),
    ("coiffeur", {"rows": ODD_ROWS, "preset": "four", "scoring": "marks", "gustav_switch": 4}),
    ("coiffeur", {"preset": "teams-short", "scoring": "marks", "must_trump": True}),
    ("coiffeur", {"preset": "three-short", "scoring": "points", "rounding": "tens-nearest"}),
]
RIBS_OPTIONS = {
    "lemons": ("off", "ten", "three"),
    "chips": (False, True),
    "folding": (True, False),
    "open_last_trick": (False, True),
    "bid_step": (1, 2),
}
for index, values in enumerate(itertools.product(*RIBS_OPTIONS.values())):
    short = {"players": 4 + index % 7, "target": 2, "chip_deals": 2, "fold_fee": index % 3 > 0}
    VARIANTS.append(("ribs", dict(zip(RIBS_OPTIONS, values, strict=True)) | short))

RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7"]
EVERY_ACTION = [
    *["pass", "", "play", "fold", "bid x", "declare bells", "play BA RU", None, 7, ["pass"]],
    *(f"play {card}" for card in PACK),
    *(f"declare {row} {name}" for row in ("bells", "joker1") for name in ("bells", "misere")),
    *(f"bid {bid}" for bid in range(12)),
    *(
        f"{verb} {high} {low}"
        for verb in ("ribs", "play", "fold")
        for high, low in itertools.combinations_with_replacement(RANKS, 2)
    ),
]


def moments(name, rules, looks=5):
    """The game at a few random moments, and at its end."""
    game = beiz.new_game(name, seed=11, **rules)
    length = len(play_at_random(game.copy(), seed=2).events())
    rng, picks = random.Random(2), random.Random(str(rules))
    while not game.is_over:
        if picks.random() < looks / length:
            yield game
        game.play(rng.choice(game.legal_actions()))
    yield game


def every_view(game):
    return [game.view(seat) for seat in (None, *range(game.players))]


@pytest.mark.parametrize(("name", "rules"), VARIANTS)
class TestEveryVariant:
    def test_listed_actions_are_accepted_and_others_change_nothing(self, name, rules):
        for game in moments(name, rules):
            legal, before = game.legal_actions(), (game.record(), every_view(game))
            assert len(set(legal)) == len(legal)
            assert bool(legal) != game.is_over
            for action in legal:
                game.copy().play(action)
            for action in EVERY_ACTION:
                if action not in legal:
                    with pytest.raises(beiz.BeizError):
                        game.play(action)
            assert (game.record(), every_view(game)) == before

    def test_a_viewer_shows_each_seat_its_own_view(self, name, rules):
        for game in moments(name, rules):
            assert list(map(game.viewer(), (None, *range(game.players)))) == every_view(game)

    def test_a_record_replays_to_an_equal_game(self, name, rules):
        for game in moments(name, rules):
            loaded = beiz.load(json.loads(json.dumps(game.record())))
            assert (loaded.record(), every_view(loaded)) == (game.record(), every_view(game))

    def test_the_events_replay_to_an_equal_game(self, name, rules):
        game = play_at_random(beiz.new_game(name, seed=3, **rules), moves=200)
        again = game.rewound()
        for event in game.events():
            again.apply(event_from_json(json.loads(json.dumps(event_to_json(event)))))
        assert again.record() == game.record()

    def test_reshuffling_the_unseen_cards_leaves_a_view_equal(self, name, rules):
        for number, game in enumerate(moments(name, rules)):
            for seat in (None, game.to_act, number % game.players):
                view = game.view(seat)
                assert json.loads(json.dumps(view)) == view
                sampled = beiz.sample(view, seed=number)
                assert sampled.view(seat) == view
                assert beiz.load(sampled.record()).view(seat) == view

    def test_the_game_ends_and_points_are_conserved(self, name, rules):
        game = beiz.new_game(name, seed=5, **rules)
        while not game.is_over:
            assert game.result()["winners"] == []
            play_at_random(game, seed=game.deals_finished, deals=game.deals_finished + 1)
            {"coiffeur": check_coiffeur, "ribs": check_ribs}[name](game.view(None))
        assert game.result()["winners"]
        assert game.to_act is None


def check_coiffeur(view):
    assert sum(view["previous"]["points"]) == 157
    if view["rules"]["scoring"] == "marks":
        assert sum(view["standing"]["totals"]) == 0


def check_ribs(view):
    deal, rules = view["previous"], view["rules"]
    discarded = [
        rank
        for trick in deal["tricks"]
        for pair, fate in zip(trick["pairs"], trick["fates"], strict=True)
        if fate == "folded" or (fate == "ribs" and trick["outcome"] == "failed")
        for rank in pair.split()
    ]
    won = sum(sum(trick["won"]) for trick in deal["tricks"])
    assert won + points(discarded) == 10 * view["players"]
    if rules["lemons"] == "off":
        assert sum(deal["scores"]) == won
    if rules["chips"]:
        assert sum(view["standing"]["totals"]) == 0
        assert sum(map(Fraction, view["standing"]["balances"])) == 0


@pytest.mark.parametrize("name", GAMES)
class TestEveryGame:
    def test_a_sample_really_deals_the_other_hands_anew(self, name):
        game = play_at_random(beiz.new_game(name, seed=1), moves=7)
        real, sampled = (
            g.record()["deals"][0]["hands"] for g in (game, beiz.sample(game.view(0), seed=1))
        )
        assert sampled[0] == real[0]
        assert sampled[1:] != real[1:]

    def test_a_seed_gives_the_same_deals_however_they_are_played(self, name):
        games = [play_at_random(beiz.new_game(name, seed=9), seed, deals=3) for seed in (1, 2)]
        first, second = ([deal["hands"] for deal in game.record()["deals"]] for game in games)
        assert first == second

    def test_without_a_seed_games_differ_but_a_copy_has_the_same_future(self, name):
        game = beiz.new_game(name)
        twins = [game.copy(), pickle.loads(pickle.dumps(game))]
        assert beiz.new_game(name).record() != game.record()
        play_at_random(game, deals=3)
        assert [play_at_random(twin, deals=3).record() for twin in twins] == [game.record()] * 2

    def test_the_deal_passes_on_one_seat(self, name):
        game = play_at_random(beiz.new_game(name, first_dealer=1), deals=1)
        assert game.view(None)["deal"]["dealer"] == 2

    def test_fixed_hands_come_first_and_then_the_seeds_own(self, name):
        hands = beiz.new_game(name, seed=1).record()["deals"][0]["hands"]
        fixed, free = beiz.new_game(name, seed=2, hands=[hands]), beiz.new_game(name, seed=2)
        fixed, free = (play_at_random(game, deals=1).record()["deals"] for game in (fixed, free))
        assert (fixed[0]["hands"], fixed[1]["hands"]) == (hands, free[1]["hands"])

    def test_changing_what_was_handed_out_changes_no_game(self, name):
        game = play_at_random(beiz.new_game(name, seed=1), moves=50)
        handed = [game.view(game.to_act), game.record(), game.result(), game.legal_actions()]
        before = json.dumps(handed)
        empty(handed)
        assert before == json.dumps(
            [game.view(game.to_act), game.record(), game.result(), game.legal_actions()]
        )

    @pytest.mark.parametrize(
        "given",
        [
            {"seed": 1.5},
            {"first_dealer": 4},
            {"hands": [[["BA"]]]},
            {"hands": "x"},
            {"players": True},
        ],
    )
    def test_a_bad_argument_is_refused(self, name, given):
        with pytest.raises(beiz.BadOption, match=next(iter(given))):
            beiz.new_game(name, **given)

    @pytest.mark.parametrize("seat", [-1, 4, "0", True])
    def test_there_is_no_view_for_a_seat_that_is_not_at_the_table(self, name, seat):
        with pytest.raises(beiz.BadOption, match="seat"):
            beiz.new_game(name).view(seat)

    def test_what_is_no_view_cannot_be_sampled(self, name):
        view = beiz.new_game(name, seed=1).view(0)
        for damaged in (None, {}, view | {"hand": []}, view | {"to_act": 7}):
            with pytest.raises(beiz.BadRecord, match="no view"):
                beiz.sample(damaged)


def empty(data):
    if isinstance(data, dict | list):
        for item in list(data.values() if isinstance(data, dict) else data):
            empty(item)
        data.clear()


def test_a_card_falls_to_each_seat_equally_often():
    deals = (beiz.new_game("coiffeur", seed=seed).record()["deals"][0] for seed in range(900))
    seats = Counter(seat for deal in deals for seat in range(3) if "BA" in deal["hands"][seat])
    assert all(250 < seats[seat] < 350 for seat in range(3))


def test_numpy_integers_serve_as_numbers_and_leave_plain_json():
    two, four = np.int64(2), np.int8(4)
    game = beiz.new_game("ribs", players=four, first_dealer=two, target=two, seed=two)
    plain = beiz.new_game("ribs", players=4, first_dealer=2, target=2, seed=2)
    assert json.dumps([game.view(two), game.record()]) == json.dumps(
        [plain.view(2), plain.record()]
    )


def test_an_error_shows_its_filled_in_message_at_a_prompt():
    with pytest.raises(ValueError, match="players") as refusal:
        beiz.new_game("ribs", players=3)
    assert str(refusal.value) in repr(refusal.value)
