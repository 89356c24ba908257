import json

import pytest
from fixtures.games.damaged_json import damaged
from fixtures.games.playing import play_at_random
from fixtures.paths import FORMATS
from hypothesis import given, settings
from hypothesis import strategies as st

import beiz
from beiz.games.records import MAX_RECORD_BYTES, parse_json


def record_of(name="coiffeur", moves=60, **rules):
    return play_at_random(beiz.new_game(name, seed=1, **rules), moves=moves).record()


@pytest.mark.parametrize(
    ("file", "totals", "winners"),
    [
        ("record-1-coiffeur.json", [2, -7, 5], [2]),
        ("record-1-ribs.json", [50, -7, -30, -27, 14], [0]),
    ],
)
def test_a_stored_record_opens_whole(file, totals, winners):
    record = parse_json((FORMATS / file).read_bytes())
    game = beiz.load(record)
    assert (game.result()["totals"], game.result()["winners"]) == (totals, winners)
    assert game.record()["deals"] == record["deals"]


@pytest.mark.parametrize("file", ["record-1-coiffeur.json", "record-1-ribs.json"])
def test_a_seed_deals_and_cuts_as_it_always_has(file):
    record = parse_json((FORMATS / file).read_bytes())
    game = beiz.new_game(record["game"], players=record["players"], seed=7, **record["rules"])
    for deal in record["deals"]:
        for action in deal["actions"]:
            game.play(action)
    assert game.record() == record


def test_a_record_may_give_only_some_rules():
    record = record_of()
    assert beiz.load(record | {"rules": {"preset": "three"}}).record() == record


def test_a_record_that_ends_with_a_finished_deal_goes_on_with_a_fresh_one():
    record = play_at_random(beiz.new_game("ribs", seed=1), deals=1).record(finished_only=True)
    first, again, other = (beiz.load(record, seed=seed).record() for seed in (1, 1, 2))
    assert len(first["deals"]) == len(record["deals"]) + 1 == 2
    assert first == again != other


def test_a_bad_move_is_refused_with_its_deal_and_move():
    record = record_of()
    record["deals"][1]["actions"][4] = "pass"
    with pytest.raises(beiz.BadRecord, match=r"Deal 2, move 5 \(deals\[1\].actions\[4\].*declared"):
        beiz.load(record)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda record: record.pop("first_dealer"), "lacks 'first_dealer'"),
        (lambda record: record.update(format=2), "newer release"),
        (lambda record: record.update(game="rips"), "Did you mean 'ribs'"),
        (lambda record: record["deals"][0]["actions"].pop(), "Deal 2.*unfinished"),
        (lambda record: record["deals"][0]["actions"].append("pass"), "Deal 1.*already over"),
        (lambda record: record["deals"][1]["hands"][2].pop(), r"Deal 2.*hands\[2\].*12"),
        (lambda record: record["deals"][0].update(hands=[["BA"] * 12] * 3), "more often"),
        (lambda record: record.update(note="x" * MAX_RECORD_BYTES), "20 MB"),
        (lambda record: record.update(note=record), "nested"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(damage, cause):
    record = record_of()
    damage(record)
    with pytest.raises(beiz.BadRecord, match=cause):
        beiz.load(record)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"[" * 200_000, "nested"),
        (b"[" * 22 + b"]" * 22, "nested"),
        (b" " * (MAX_RECORD_BYTES + 1), "20 MB"),
        (b'{"format":\n 1,', "line 2"),
        (b'{"a": "\xff"}', "UTF-8"),
        (b"1" * 5000, "absurdly long"),
    ],
    ids=range(6),
)
def test_what_is_no_record_file_is_refused(data, cause):
    with pytest.raises(beiz.BadRecord, match=cause):
        parse_json(data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_just_under_the_limit_opens_in_any_usual_encoding(encoding):
    record = record_of()
    data = json.dumps(record).ljust(MAX_RECORD_BYTES // len("x".encode(encoding)[-2:]) - 4)
    assert beiz.load(parse_json(data.encode(encoding))).record() == record


def test_the_longest_match_fits_the_limit_even_when_indented():
    game = beiz.new_game("ribs", players=10, chips=True, chip_deals=1000, seed=1)
    while not game.deals_finished:
        legal = game.legal_actions()
        game.play(next((action for action in legal if action.startswith("bid")), legal[0]))
    record = game.record(finished_only=True)
    assert len(record["deals"][0]["actions"]) > 450
    assert 1000 * len(json.dumps(record, indent=2)) < MAX_RECORD_BYTES


def mid_game(name, **rules):
    game = play_at_random(beiz.new_game(name, seed=3, **rules), moves=150)
    return beiz.sample(game.view(0), seed=1).record()


RECORDS = [mid_game("coiffeur", preset="three-short"), mid_game("ribs", chips=True, chip_deals=9)]


@settings(max_examples=500)
@given(st.one_of(*map(damaged, RECORDS)))
def test_any_damage_is_refused_cleanly_or_survives_a_round_trip(record):
    try:
        game = beiz.load(record, seed=1)
    except beiz.BadRecord as refusal:
        message = json.loads(json.dumps(refusal.to_json()))["detail"]
        assert 0 < len(message) < 1000
    else:
        assert beiz.load(game.record()).view(0) == game.view(0)
