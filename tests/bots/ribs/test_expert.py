"""What the expert plays for. Most tests put one choice in two settings with opposite answers."""

from fixtures.games.ribs_positions import position

import beiz


def played(*tricks, **rules):
    """Four seats, whose hands are what `tricks` lay. Each trick is (calls, pairs by seat).

    The last one stops before seat 3 acts: at its answer, or at its call if the auction is open.
    """
    hands = {seat: " ".join(pairs.split(", ")[seat] for _, pairs in tricks) for seat in range(4)}
    game = position(hands, **rules)
    for number, (calls, pairs) in enumerate(tricks, 1):
        for call in calls.split():
            game.play("pass" if call == "-" else f"bid {call}")
        for step in range(4):
            if number == len(tricks) and game.to_act == 3:
                return game.view(3)
            game.play(f"{'play' if step else 'ribs'} {pairs.split(', ')[game.to_act]}")
    raise AssertionError("seat 3 was never to act")


def share(verb, view, games=None):
    """How often the expert chooses `verb`, when each seat has won so many `games` of five."""
    if games:
        view = view | {"standing": view["standing"] | {"totals": games}}
    chosen = [beiz.bot("expert", seed=seed).choose(view) for seed in range(20)]
    return sum(action.startswith(verb) for action in chosen) / len(chosen)


# Seat 1 leads seat 0 by 18 to 10, and the last trick is worth 12. Seat 3 has nothing.
OUT_OF_THE_RUNNING = (
    ("2 - - -", "A K, 9 8, 10 7, Q J"),
    ("2 3 - - -", "9 8, A K, 10 7, Q J"),
    ("2 - - -", "9 8, A A, 10 7, Q J"),
)


def test_it_starves_a_bidder_at_match_point_and_feeds_one_who_stops_the_rival():
    view = played(*OUT_OF_THE_RUNNING, ("2 3 4 5 - - -", "K K, 9 8, 10 7, Q J"))
    assert share("fold", view, games=[4, 1, 1, 3]) > 0.9
    assert share("fold", view, games=[1, 4, 1, 3]) < 0.1


def test_it_outbids_a_rival_at_match_point_with_a_hand_that_cannot_win():
    view = played(*OUT_OF_THE_RUNNING, ("2 - 3 4 -", "K K, 9 8, 10 7, Q J"), folding=False)
    assert share("bid", view, games=[4, 1, 1, 3]) > 0.9
    assert share("bid", view, games=[1, 4, 1, 3]) < 0.1


# Seat 3 has 14 and no lemon. Seat 0 is about to draw level, and 7-J would score -1.
NARROW_LEAD = (
    ("2 - - -", "A K, 9 8, 7 Q, 10 J"),
    ("2 - - 3 -", "10 J, 9 8, 7 Q, A K"),
    ("2 - - -", "10 J, 7 Q, 9 8, A K"),
    ("2 3 - - -", "A K, 9 8, 10 Q, 7 J"),
)


def test_it_takes_the_lemon_that_makes_lemonade_and_sheds_one_that_does_not():
    two_lemons = played(
        ("2 - - -", "A K, 9 8, 10 Q, 7 J"),
        ("2 3 - - -", "9 8, A K, 10 Q, 7 J"),
        ("2 3 - - -", "9 8, 7 Q, A K, 10 J"),
        ("2 - 3 - -", "A K, 9 8, 10 Q, 7 J"),
        lemons="ten",
    )
    assert share("fold", two_lemons) < 0.1
    assert share("fold", played(*NARROW_LEAD, lemons="ten")) > 0.9


def test_it_denies_the_bidder_a_third_lemon():
    view = played(
        ("2 - - 3 -", "10 J, 9 8, A Q, A K"),
        ("2 - - -", "7 Q, 9 8, 10 J, A K"),
        ("2 - - 3 -", "9 8, 7 Q, A K, 10 J"),
        ("2 - 3 - -", "7 K, 9 8, 10 Q, 7 J"),
        lemons="ten",
    )
    assert share("fold", view) > 0.9


def test_with_chips_it_pays_for_first_place_only_what_that_brings():
    assert share("fold", played(*NARROW_LEAD, lemons="ten", chips=True)) > 0.9
    assert share("fold", played(*NARROW_LEAD, lemons="ten", chips=True, small_stake=10)) < 0.1


def test_it_folds_to_starve_a_bid_and_not_against_one_that_fails_anyway():
    hands = {
        0: "A A K K Q J 10 9",
        1: "A Q J 10 9 8 8 7",
        2: "A K Q J 10 9 8 7",
        3: "K Q J 10 9 8 7 7",
    }

    def against(bid):
        raises = ",".join(f"bid {each}" for each in range(4, bid + 1))
        calls = f"bid 2, bid 3, pass, pass, {raises}, pass"
        return position(hands, f"{calls}, ribs A K, play 8 7, play 9 8").view(3)

    made_anyway, in_the_balance, hopeless = (share("fold", against(bid)) for bid in (4, 6, 10))
    assert in_the_balance > 0.9
    assert hopeless < 0.1
    # A fold still costs such a bidder points: played out, it beats every face-up pair here.
    # The net all but rules it out, so it is the search that finds it, in some of its tries.
    assert made_anyway > 0.2
