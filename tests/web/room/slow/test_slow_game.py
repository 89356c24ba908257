import re

import pytest
from fixtures.room.table_client import Table, until
from fixtures.web.browsers import scrolls_sideways, serious_axe_findings
from fixtures.web.layout import tiny_texts
from fixtures.web.room_page import from_menu, sit, tap
from playwright.sync_api import expect

SLOW = {"clock": 3 * 86_400, "stand_ins": False}
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_host_makes_a_table_slow_and_the_front_page_puts_its_turn_first(server, page):
    table = Table(server, people=[0])
    sit(page, table, 0, host=True)
    page.get_by_role("switch", name="Slow game").click()
    expect(page.get_by_role("switch", name="Allow stand-ins")).to_be_hidden()
    page.get_by_role("combobox", name="Time for a move").select_option(label="3 days")
    until(lambda: table.state()["table"]["clock"] == 3 * 86_400)
    tap(page, "Set up")
    page.get_by_role("switch", name="Make my forced moves").click()
    until(lambda: table.state(0)["own"]["forced_moves"])
    assert (serious_axe_findings(page), tiny_texts(page)) == ([], [])
    table.ask("PATCH", "/seats/me", 0, forced_moves=False)
    table.ask("PATCH", "", "host", bots=dict.fromkeys([1, 2, 3], "book"))
    assert table.turn()["table"]["stand_ins"] is False

    page.goto(server.url)
    for _ in range(3):  # newer games, which would push it out of sight
        newer = Table(server, people=[0])
        sit(page, newer, 0)
    page.goto(server.url)
    first = page.locator(".my-games li").first
    expect(first).to_contain_text(re.compile("Time left: 7[12] hrs.*Your turn"))
    assert not scrolls_sideways(page)


@pytest.mark.parametrize("game", ["coiffeur", "ribs"])
def test_a_table_tells_each_move_since_the_player_last_looked_on_any_device(server, new_page, game):
    table = Table(server, game, players=4, people=range(4), **SLOW)
    me = table.turn()["seat"]
    while table.turn()["seat"] == me:
        table.move()
    movers = [table.move()["seat"] for _ in range(2)]
    phone = sit(new_page(), table, me)
    recap = phone.get_by_role("dialog", name="Since you last looked")
    expect(recap.locator("li")).to_have_text([re.compile(f"^Player {seat}: ") for seat in movers])
    assert serious_axe_findings(phone) == []
    tap(phone, "To the table")
    expect(phone.get_by_role("timer")).to_have_text(re.compile("7[12] hrs"))
    until(lambda: not table.state(me)["own"]["unseen_moves"])

    laptop = sit(new_page(), table, me)
    from_menu(laptop, "While you are away")
    expect(laptop.get_by_role("dialog")).to_have_count(1)
    laptop.close()

    # The phone is in a pocket until the next deal, and a bot plays its cards.
    phone.evaluate(SET_HIDDEN, True)
    before = table.state()["version"]
    table.ask("PATCH", "/seats/me", me, stand_in=True)
    del table.tokens[me]
    while not (state := table.turn())["view"]["previous"]:
        table.move(state)
    phone.evaluate(SET_HIDDEN, False)
    no_reveal = re.compile(r"^Player \d: (?!.*(Bid made|Bid failed|are cracked))")
    moves = recap.locator("li").filter(has_text=no_reveal)
    expect(moves).to_have_count(state["version"] - before)
    made = state["table"]["seats"][me]["stand_in_moves"]
    expect(recap).to_contain_text(f"A bot made {made} moves for you.")
    expect(recap).to_contain_text("Deal 2")
