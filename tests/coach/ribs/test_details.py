from fixtures.games.ribs_positions import position

from beiz.bots.ribs import mix
from beiz.coach.hints import hint
from beiz.coach.judging import judge
from beiz.coach.puzzles.making import Ranking

HANDS = {0: "A A K Q 10 9 8 7", 1: "A K K Q J 9 8 7"}


def choices(game):
    found = hint(game.view(game.to_act), 0)
    return found, {each["action"]: each for each in found["choices"]}


def test_a_bid_has_odds_and_a_pass_has_none():
    found, by_action = choices(position(HANDS, "bid 2"))
    assert set(by_action["bid 3"]["odds"]) == {"stands", "made", "fails", "cracked"}
    assert (by_action["pass"]["odds"], found["likeliest_ribs"]) == (None, {})


def test_every_answer_has_odds_and_the_whole_mix_is_shortlisted(monkeypatch):
    shares = {"fold K K": 0.6, "fold A K": 0.4}  # far from the best
    monkeypatch.setattr("beiz.coach.ribs.details.mix", lambda _: shares)
    found, by_action = choices(position(HANDS, "bid 2,pass,pass,pass,ribs A 7"))
    assert {action: each["share"] for action, each in by_action.items() if each["share"]} == shares
    assert sum(each["shortlisted"] for each in by_action.values()) == 4 + len(shares)
    for action, each in by_action.items():
        assert 0 <= each["odds"]["made"] <= 1
        assert ("safe" in each["odds"]) == action.startswith("play")
    assert len(found["likeliest_ribs"]) == 3


def test_a_single_move_is_no_mix():
    _, by_action = choices(position(HANDS))
    assert by_action["bid 2"]["share"] is None


def test_a_move_of_the_mix_is_no_mistake_and_no_wrong_answer(monkeypatch):
    calls = ",".join(f"bid {bid}" for bid in range(2, 11))
    view = position({0: "A K Q 8 8 7 7 7"}, f"{calls}{',pass' * 7}", players=8).view(0)

    def is_blamed():
        return judge(view, "ribs 7 7", 0).mistake, "ribs 7 7" in Ranking(view, "test", 2).wrong()

    assert is_blamed() == (True, True)
    monkeypatch.setattr(mix, "mix", lambda _: {"ribs A K": 0.9, "ribs 7 7": 0.1})
    assert is_blamed() == (False, False)
