from fixtures.games.coiffeur_positions import set_up
from fixtures.games.playing import play_at_random

from beiz.coach.deals import Finished, finished_deals
from beiz.coach.luck_or_skill import club_result


def test_a_hand_that_wins_by_itself_is_luck():
    game = set_up(
        ["AA AK AO AU A10 A9 A8 A7 A6", "", "", ""], "declare acorns acorns", preset="teams"
    )
    deal = Finished.read(finished_deals(play_at_random(game, deals=1))[0])
    club = club_result(deal)
    assert club["points"] == [157, 0]
    assert club["after"][0] > 0.6
