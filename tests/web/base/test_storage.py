import json

import pytest
from fixtures.paths import FORMATS
from fixtures.room.table_client import Table
from fixtures.web.room_page import tap
from playwright.sync_api import expect

STORED = json.loads((FORMATS / "browser-storage-1.json").read_text(encoding="utf-8"))


def open_with(page, server, stored):
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
    page.goto(server.url)


def test_what_the_first_release_stored_is_still_read(server, page):
    table = Table(server, people=[0])
    texts = {key: json.dumps(value) for key, value in STORED.items()}
    tickets = texts["beiz.tickets.1"].replace("TABLE", table.id).replace("SEAT", table.tokens[0])
    open_with(page, server, texts | {"beiz.tickets.1": tickets})
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_role("region", name="Your running games")).to_be_visible()
    tap(page, "Play with friends")
    expect(page.get_by_label("Your name")).to_have_value("Vreni")
    expect(page.get_by_role("dialog")).to_contain_text("6 players · First to 3 games")
    tap(page, "Change the rules")
    tap(page, "Thursdays")
    expect(page.get_by_label("Lemons")).to_have_value("ten")


@pytest.mark.parametrize("damage", ["{", "7", '[null, {"id": 3}]', '{"name": 1, "rules": 1}'])
def test_damaged_storage_does_not_close_the_house(server, page, damage):
    open_with(page, server, dict.fromkeys(STORED, damage))
    tap(page, "Play bots")
    tap(page, "Play by house rules")
    expect(page.get_by_label("Games to win")).to_have_value("5")
