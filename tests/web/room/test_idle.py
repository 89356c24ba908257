"""A table at which nothing happens must not drain a phone."""

import pytest
from fixtures.room.table_client import Table
from fixtures.web.room_page import sit
from playwright.sync_api import expect

COUNT_DRAWINGS = """() => {
  const create = document.createElement.bind(document);
  window.drawings = 0;
  document.createElement = (tag) => (drawings += tag === 'header', create(tag));
}"""
NOTHING_MOVES = "document.getAnimations().every(({playState}) => playState !== 'running')"


@pytest.mark.parametrize(("game", "clock", "drawings"), [("coiffeur", None, 0), ("ribs", 300, 3)])
def test_a_waiting_table_draws_only_when_its_clock_changes(server, new_page, game, clock, drawings):
    table = Table(server, game, people=range(4), players=4, clock=clock)
    page = new_page(reduced_motion="no-preference")
    page.clock.install()
    sit(page, table, table.turn()["seat"])
    expect(page.locator(".own .away")).to_have_count(0)
    page.wait_for_function(NOTHING_MOVES)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    page.evaluate(COUNT_DRAWINGS)
    page.clock.run_for(3000)
    assert page.evaluate("drawings") == drawings
