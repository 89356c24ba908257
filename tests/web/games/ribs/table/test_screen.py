import pytest
from fixtures.games.ribs_positions import position
from fixtures.web.game_screen import make_move, tap_move
from playwright.sync_api import expect

import beiz

HANDS = {0: "Q 9 A A 8 8 7 7", 1: "K 7 Q 9 A J 10 8", 2: "K 9 Q J J 10 10 8"}  # 3: A K K Q J 10 9 7
WON_AT_2 = "bid 2, pass, pass, pass"
WON_AT_6 = "bid 2, bid 3, bid 4, bid 5, bid 6, pass, pass, pass"


def test_seats_run_clockwise(screen):
    page = screen.open(position(HANDS), seat=1).page
    own, left, top, right = (
        page.locator(f'[data-seat="{seat}"]').bounding_box() for seat in (1, 2, 3, 0)
    )
    assert left["x"] < top["x"] < right["x"]
    assert top["y"] < left["y"] < own["y"]


@pytest.mark.parametrize(
    ("answers", "fates", "sum_up", "status"),
    [
        (
            ["play K 7", "play K 9", "play J 10"],
            ["Ribs", "Safe", "Beaten 3", "Beaten 3"],
            "3+3 = 6 of 6 Made",
            "Bid made with 6 of 6. Points to Vreni: 9.",
        ),
        (
            ["play K 7", "fold K 9", "play J 10"],
            ["Ribs", "Safe", "Folded", "Beaten 3"],
            "3 of 6 Failed",
            "Bid failed with 3 of 6. Nothing to Vreni.",
        ),
        (
            ["play Q 9", "play K 9", "play Q 9"],
            ["Ribs", "Cracks!", "Lost", "Lost"],
            "Cracked Sepp",
            "The ribs are cracked. Points to Sepp: 12.",
        ),
    ],
)
def test_the_reveal_marks_each_pair_and_adds_up(screen, answers, fates, sum_up, status):
    screen.freeze()
    screen.open(position(HANDS, f"{WON_AT_6}, ribs Q 9"), seat=None).play(*answers)
    assert screen.labels('[data-seat="0"] .pair .spread') == ["Face down"]
    screen.page.clock.run_for(2500)
    assert screen.labels('[data-seat="0"] .pair .spread') == ["Queen and 9"]
    assert screen.texts(".fate") == fates
    assert screen.texts(".sum")[0].replace("\u200b", "").split() == sum_up.split()
    assert screen.texts(".status") == [status]

    screen.page.clock.run_for(2500)
    assert screen.page.locator(".pair").count() == 0
    screen.page.get_by_role("button", name="Last trick").click()
    assert screen.texts(".overlay .fate") == fates


def test_no_bid_is_offered_before_the_bids_that_it_answers_are_shown(screen):
    screen.freeze()
    page = screen.open(position(HANDS, f"{WON_AT_6}, ribs Q 9, play K 7, play K 9"), seat=1).page
    screen.play("play J 10", "bid 2")
    page.clock.run_for(1500)
    assert screen.texts(".sum strong") == ["Made"]
    assert screen.texts(".bar button") == []
    page.locator(".felt").click()
    assert screen.texts(".bar button") == ["Bid 3", "Pass"]


def test_the_points_that_lie_open_are_added_up_without_ribs_and_folds(screen):
    screen.open(position(HANDS, f"{WON_AT_6}, ribs Q 9, play K 7, fold K 9"))
    assert screen.texts(".open-points") == ["3 points lie open"]
    screen.aids = False
    screen.show()
    assert screen.texts(".open-points") == []


def test_a_pass_made_ahead_waits_for_the_turn_and_holds_for_one_auction(screen):
    page = screen.open(position(HANDS, "bid 2"), seat=3).page
    page.get_by_role("button", name="Pass ahead").click()
    screen.play("pass")
    assert screen.sent == []
    screen.play("pass")
    expect(page.locator(".seat.bidder")).to_be_visible()
    assert screen.sent == ["pass"]

    screen.play("ribs Q 9", "play K 7", "play K 9")
    make_move(page, "play J 10")
    screen.play("bid 2", "pass", "pass")
    make_move(page, "bid 3")
    assert screen.sent == ["pass", "play J 10", "bid 3"]


def test_only_a_bid_that_can_never_be_made_is_warned_of(screen):
    game = position(HANDS, ", ".join(f"bid {bid}" for bid in range(2, 12)))
    assert game.rules.highest_makeable_bid == 12
    page = screen.open(game, seat=game.to_act).page
    page.get_by_role("button", name="Bid 12").click()
    expect(page.locator(".middle .bid")).to_have_text("12")

    screen.open(game, seat=game.to_act)
    page.get_by_role("button", name="Bid 13").click()
    expect(page.get_by_role("alert")).to_have_text("No bid above 12 can be made. Bid anyway?")
    assert screen.sent == []
    page.get_by_role("button", name="Bid 13").click()
    expect(page.locator(".middle .bid")).to_have_text("13")


def test_pots_folds_and_lemons_are_in_sight_and_a_second_fold_says_why_not(screen):
    first = f"{WON_AT_2}, ribs 7 7, fold K 9, play K 9, play J 10"
    second = "bid 2, bid 3, pass, pass, bid 4, pass, ribs A A"
    page = screen.open(position(HANDS, f"{first}, {second}", chips=True, lemons="ten"), seat=1).page
    assert screen.texts(".pot b") == ["40", "2"]
    assert screen.labels(".seat:has(.fold-used)") == ["Sepp"]
    assert screen.labels('[data-seat="0"] .lemons') == ["2 lemons"]

    tap_move(page, "fold Q J")
    assert page.wait_for_function("notices[0]").json_value() == "You may fold only once a deal."

    screen.aids = False
    screen.show()
    assert page.locator(".points, .lemons, .ranks-left, [data-panel=count]").count() == 0


def test_all_hands_and_the_scores_are_shown_after_the_deal(screen):
    screen.freeze()
    game = beiz.new_game("ribs", players=5, seed=1)
    screen.finish_the_deal(game)
    screen.page.clock.run_for(5000)
    scores = game.result()["deals"][0]
    assert screen.page.locator(".overlay .playing-card").count() == 40
    assert [int(text.split()[0]) for text in screen.texts(".holder small")] == sorted(scores)[::-1]
    screen.page.get_by_role("button", name="Scores").click()
    assert screen.texts(".ribs-scores .line td:last-child") == [str(score) for score in scores]
