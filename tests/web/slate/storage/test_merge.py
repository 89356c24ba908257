"""Copies of one evening become one, lose nothing, and count once."""

import json

import pytest
from fixtures.web.slate_page import cell, evening, finished, keeper_at
from playwright.sync_api import expect

ONE, TWO, OTHER = cell("roses", 0, 88), cell("roses", 1, 50), cell("bells", 1, 60)
CORRECTED, UNDO, END = cell("roses", 0, 78), {"kind": "undo"}, {"kind": "end"}


@pytest.fixture
def keeper(new_page, server):
    return keeper_at(new_page, server.url)


def test_copies_that_agree_are_merged_and_others_are_both_kept(keeper):
    new_dealer = {"kind": "dealer", "seat": 0}
    cases = [
        ([[ONE], [ONE, TWO], [], [ONE, OTHER]], [[ONE, TWO, OTHER]]),
        ([[ONE, TWO], [ONE, CORRECTED]], [[ONE, TWO, CORRECTED]]),
        ([[ONE, CORRECTED], [TWO, ONE]], [[ONE, CORRECTED, TWO]]),
        ([[ONE, UNDO, TWO], [ONE]], [[ONE, UNDO, TWO]]),
        ([[ONE], [TWO, ONE, new_dealer]], [[ONE, TWO, new_dealer]]),
        ([[ONE], [CORRECTED]], [[ONE], [CORRECTED]]),
        ([[ONE, TWO], [ONE, UNDO]], [[ONE, TWO], [ONE, UNDO]]),
        ([[ONE, END], [ONE, TWO]], [[ONE, END], [ONE, TWO]]),
    ]
    backup = [
        evening(entries=entries, started=number)
        for number, (copies, _) in enumerate(cases)
        for entries in copies
    ]
    keeper.restore(*backup)
    keeper.sheet.get_by_role("button", name="Close").click()
    keeper.restore(*backup)
    expect(keeper.page.get_by_text("Everything in this backup is here")).to_be_visible()
    kept = sorted(keeper.backup(), key=lambda each: each["aside"])
    for number, (_, expected) in enumerate(cases):
        assert [each["entries"] for each in kept if each["started"] == number] == expected


def test_the_keeper_says_which_of_two_copies_counts(keeper):
    keeper.restore(finished([90, 70, 50]), finished([50, 70, 90]))
    expect(keeper.sheet).to_contain_text("both are kept, and only one counts")
    keeper.tap("Close")
    for choice, best in (("Count this copy", "Vreni11+6"), ("It is another game", "Ruedi11+6")):
        expect(keeper.players_totals().first).to_have_text(best)
        keeper.tap("Close")
        keeper.page.get_by_role("link", name="Differing copy").click()
        keeper.tap(choice)
        keeper.home()
    expect(keeper.players_totals().filter(has_text="Vreni")).to_have_text("Vreni210")


def test_a_backup_brings_newer_names_and_not_older_ones(new_page, server, keeper):
    other = keeper_at(new_page, server.url)
    for each in (keeper, other):
        each.restore(finished([90, 70, 50]))
    older = json.dumps({"format": 2, "evenings": keeper.backup()}).encode()
    other.tap("Players and totals", "Sepp")
    other.sheet.get_by_role("textbox").fill("Josef")
    other.tap("Save")
    expect(other.page.get_by_role("button", name="Josef")).to_be_visible()
    other.tap("Close")

    keeper.choose_file("Restore a backup", "newer.json", other.download("Back up all evenings"))
    expect(keeper.sheet).to_contain_text("Restored 1 evening. Sepp is now called Josef.")
    keeper.tap("Close")
    keeper.choose_file("Restore a backup", "older.json", older)
    expect(keeper.page.get_by_text("Everything in this backup is here")).to_be_visible()
    expect(keeper.page.locator(".slate-evening")).to_contain_text("Josef")
