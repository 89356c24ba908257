"""What a full slate looks like on a small phone."""

import pytest
from fixtures.web.layout import tiny_texts
from fixtures.web.slate_page import NAMES, cell, evening, keeper_at

ALIKE = ["Hans-Peter Meier", "Hans-Peter Moser", "Annemarie-Louise", "Annemarie-Luise", *NAMES[:6]]
# The letters of each element that are neither clipped nor behind an ellipsis.
LETTERS_SHOWN = """(elements) => elements.map((element) => {
  const box = (element.closest("th") ?? element).getBoundingClientRect();
  const own = element.getBoundingClientRect();
  const text = element.firstChild;
  return [...text.data].filter((_, at) => {
    const range = new Range();
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    const { right, bottom } = range.getBoundingClientRect();
    const isUpright = getComputedStyle(element).writingMode !== "horizontal-tb";
    const ellipsis = own.width > box.width || element.scrollWidth > element.clientWidth ? 12 : 0;
    return right <= box.right - ellipsis && bottom <= own.bottom + (isUpright ? -4 : 2);
  }).join("");
})"""
LINE_HEIGHTS = "(all) => all.map((each) => each.getBoundingClientRect().height)"


def coiffeur(players, preset):
    kept = evening("coiffeur", players, names=ALIKE[:players], preset=preset)
    sides = range(2 if kept["rules"]["teams"] else players)
    cells = [cell(row["id"], side, 97 + side) for row in kept["rules"]["rows"] for side in sides]
    return kept | {"entries": cells[:-1]}


def ribs(players):
    scores = {"points": list(range(players)), "lemons": [0] * players, "pot": 250}
    deals = [{"kind": "deal", "deal": number, **scores} for number in range(players - 1)]
    return evening("ribs", players, deals, names=ALIKE[:players], chips=True)


@pytest.mark.parametrize("locale", ["en-GB", "fr-CH"])
def test_names_differ_lines_take_a_thumb_and_labels_can_be_read(new_page, server, locale):
    page = keeper_at(new_page, server.url, locale=locale).page
    slates = [coiffeur(3, "three"), coiffeur(4, "four"), coiffeur(4, "teams-12"), ribs(6), ribs(10)]
    for number, kept in enumerate(slates):
        page.evaluate(
            "([id, kept]) => localStorage.setItem(`beiz.evening.${id}`, JSON.stringify(kept))",
            [number, kept | {"started": number}],
        )
        page.goto(f"{server.url}/slate/#evening={number}")
        page.reload()
        page.locator("main table").wait_for()
        shown = page.locator("main thead bdi").evaluate_all(LETTERS_SHOWN)
        assert len(set(shown)) == len(shown)
        assert tiny_texts(page) == []
        lines = page.locator("main tbody :is(tr, button)").evaluate_all(LINE_HEIGHTS)
        assert min(lines) >= 30
