from fixtures.room.club_client import Club
from fixtures.room.duplicate_tables import OwnTable
from fixtures.web.browsers import scrolls_sideways
from fixtures.web.room_page import hand, lan_url, signed_in, tap
from playwright.sync_api import expect

HIDDEN = "Cards and totals stay hidden until every table has finished."


def test_an_organiser_opens_a_duplicate_round_whose_totals_show_at_its_end(server, new_page):
    club = Club(server, "ABCDEFGH")
    phones = [club.phone_of(name) for name in club.ids]
    tournament = club.tournament(rank_by="places")
    tournament.seat("ABCD", "EFGH")
    address = f"{lan_url(server)}/clubs/#tournament={tournament.id}"
    desk, member = signed_in(new_page(), club.organiser), signed_in(new_page(), phones[4])
    desk.goto(address)
    tap(desk, "Play online, all with the same cards")
    tap(desk, "Open all tables")
    expect(desk.get_by_text(HIDDEN)).to_be_visible()
    first, second = (
        OwnTable(server, table["online"], dict(enumerate(phones[4 * number : 4 * number + 4])))
        for number, table in enumerate(tournament.get()["rounds"][0]["tables"])
    )
    member.goto(address)
    tap(member, "Take your seat online")
    assert len(hand(member)) == 9
    member.close()

    totals = first.play().state(0)["result"]["totals"]
    expect(desk.locator(".table-tile.done")).to_have_count(1)
    expect(desk.locator(".table-tile .side strong")).to_have_count(0)
    assert not scrolls_sideways(desk)
    second.play()
    expect(desk.locator(".table-tile .side strong")).to_have_text([*map(str, totals * 2)])
    expect(desk.get_by_text(HIDDEN)).to_have_count(0)
