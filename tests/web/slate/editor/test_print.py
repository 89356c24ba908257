import re

import pytest
from fixtures.web.slate_page import cell, evening, keeper_at
from playwright.sync_api import expect

LONG_NAMES = [f"Annemarie Rüdisühli-Zgraggen von Berg {seat}" for seat in range(10)]
# A4 within its margins, in CSS pixels.
UPRIGHT, LYING = {"width": 688, "height": 1017}, {"width": 1017, "height": 688}
OVERFLOWING = """() => [...document.querySelectorAll(
  ".printout-page table :is(th, td, bdi, .row-name, .with-chips > *)")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 4)
  .map((box) => box.textContent)"""


def overflowing(keeper):
    """The texts that are cut off on paper, or run into their neighbours."""
    keeper.page.emulate_media(media="print")
    found = []
    for size in (UPRIGHT, LYING):
        keeper.page.set_viewport_size(size)
        found += keeper.page.evaluate(OVERFLOWING)
    keeper.page.emulate_media(media="null")
    return found


def longest_coiffeur():
    rows = [{"id": f"row{n}", "factor": n + 1, "contracts": ["roses"]} for n in range(30)]
    cells = [cell(row["id"], side, 60 + 20 * side) for row in rows for side in range(4)]
    return evening("coiffeur", 4, cells, names=LONG_NAMES[:4], preset="four", rows=rows)


def long_ribs():
    scores = {"points": list(range(10)), "lemons": [0] * 10, "pot": 120}
    deals = [{"kind": "deal", "deal": number, **scores} for number in range(40)]
    return evening("ribs", 10, deals, names=LONG_NAMES, chips=True, chip_deals=40)


def pages(keeper):
    papers = [(size, lying) for size in ("A4", "Letter") for lying in (False, True)]
    printed = [keeper.page.pdf(format=size, landscape=lying) for size, lying in papers]
    return [len(re.findall(rb"/Type /Page\b", pdf)) for pdf in printed]


@pytest.mark.parametrize("played", [longest_coiffeur, long_ribs])
def test_a_finished_slate_and_an_empty_one_each_take_one_page(new_page, server, played):
    keeper = keeper_at(new_page, server.url).resume(kept := played())
    paper = keeper.page.locator(".printout-page")
    expect(paper).to_contain_text(f"Winner: {kept['names'][-1]}")
    assert pages(keeper) == [1, 1, 1, 1]
    assert overflowing(keeper) == []
    keeper.home()
    keeper.tap(kept["game"].title(), "Print an empty slate")
    expect(paper).to_contain_class("unplayed")
    assert pages(keeper) == [1, 1, 1, 1]
