from fixtures.room.table_client import Table
from fixtures.web.room_page import sit
from playwright.sync_api import expect

MARK = "Bot: a guest's program"


def test_a_connected_bot_is_marked_in_the_lobby_and_on_the_felt(server, new_page):
    table = Table(server, people=[0], bots={2: "book"})
    page = sit(new_page(), table, 0, host=True)
    table.join(1, "Deep", bot=True)
    chair = page.locator(".chair[data-seat='1']")
    expect(chair).to_contain_text(MARK)
    expect(chair.get_by_role("combobox")).to_have_count(0)
    table.join(3)
    seat = page.get_by_role("group", name="Deep", exact=True)
    expect(seat.get_by_label(MARK).or_(seat.get_by_title(MARK))).to_be_visible()
