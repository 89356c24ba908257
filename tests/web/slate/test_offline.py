"""The page without a network: behind a card room, on a plain web host, and on a LAN."""

import json
import random
import shutil

from fixtures.paths import WEB
from fixtures.room.table_client import until
from fixtures.web.browsers import LAN_NAME, scrolls_sideways, serious_axe_findings
from fixtures.web.slate_page import NAMES, NO_NETWORK, Keeper, evening
from playwright.sync_api import expect

from beiz.i18n import LANGUAGES
from beiz.room.slates import offline
from beiz.sheets.coiffeur.reading import read_sheet

KEPT_RELEASES = "caches.keys()"
UPGRADE = """async () => {
  const upgraded = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
  await (await navigator.serviceWorker.ready).update();
  await upgraded;
}"""


def test_a_whole_evening_offline_with_a_correction_a_reload_and_a_tie(new_page, start_server):
    server = start_server()
    keeper = Keeper(new_page(tolerate=NO_NETWORK, has_touch=True, is_mobile=True), server.url)
    expect(keeper.page.get_by_text("Ready for use offline")).to_be_visible()
    server.kill()
    keeper.page.context.set_offline(True)
    keeper.page.reload()
    keeper.start("Coiffeur", "Three alone", NAMES[:3])

    chance = random.Random(6)
    slate = {row["id"]: chance.sample(range(20, 150), 3) for row in evening()["rules"]["rows"]}
    slate |= {"roses": [71, 71, 40], "bells": [88, 104, "Match"], "slalom": ["No trick", 60, 96]}
    cells = [(row, side) for row in slate for side in range(3)]
    chance.shuffle(cells)
    for deal, (row, side) in enumerate(cells):
        beam = keeper.page.locator("header")
        expect(beam).to_have_text(f"Deal {deal + 1} of 30{NAMES[deal % 3]} deals")
        points = 48 if (row, side) == ("bells", 0) else slate[row][side]
        if deal % 5 == 0 and isinstance(points, int):
            keeper.write(row, side, 157 - points, "The others' points")
        else:
            keeper.write(row, side, points)
        if row == "roses" and all(later != row for later, _ in cells[deal + 1 :]):
            expect(keeper.sheet).to_contain_text("They have 71 each. Who won the cut?")
            keeper.tap("Sepp")
        if deal == 14:
            keeper.page.reload()
    keeper.write("bells", 0, 88)

    marked = slate | {"roses": ["71-", "71+", 40], "slalom": [0, 60, 96]}
    lines = [["Contract", *NAMES[:3]], *([row, *scores] for row, scores in marked.items())]
    sheet = "\n".join(",".join(map(str, line)) for line in lines)
    result = read_sheet(sheet.encode()).slate.result()
    assert result["totals"] == [0, 6, -6]
    expect(keeper.totals).to_have_text(["0", "+6", "\N{MINUS SIGN}6"])
    ending = keeper.page.locator("main .slate-result")
    expect(ending).to_contain_text("Winner: SeppRuedi gives Sepp 6 points.")
    assert not scrolls_sideways(keeper.page)
    assert serious_axe_findings(keeper.page) == []

    phone = keeper.page.context
    keeper.page.close()
    again = Keeper(phone.new_page(), server.url)
    assert len(again.backup()[0]["entries"]) == 30 + 2  # the cut and the correction


def test_an_export_works_from_a_sub_folder_in_every_language_and_updates_itself(
    new_page, serve_folder, tmp_path, monkeypatch
):
    def publish(release):
        texts = {code: {"Slate": f"{code} {release}"} for code in LANGUAGES}
        monkeypatch.setattr(offline, "catalogue_json", lambda code, terminal: texts[code])
        offline.export(tmp_path / "jass")

    publish(1)
    page = new_page(tolerate=NO_NETWORK)
    page.goto(f"{serve_folder(tmp_path)}/jass/")
    expect(page.get_by_text("Ready for use offline")).to_be_visible()
    expect(page.get_by_text("Import a sheet")).to_have_count(0)
    page.reload()

    publish(2)
    page.evaluate(UPGRADE)
    shutil.rmtree(tmp_path / "jass")
    # The page that is still open goes on with the files of its own release.
    assert page.evaluate("fetch('../locales/de.json').then((file) => file.json())") == {
        "Slate": "de 1"
    }
    page.reload()
    page.get_by_role("button", name="Preferences").click()
    for code in sorted(set(LANGUAGES) - {"en"}):
        page.locator("dialog select").first.select_option(code)
        expect(page.locator("header h1")).to_have_text(f"{code} 2")
    until(lambda: len(page.evaluate(KEPT_RELEASES)) == 1)


def test_the_list_of_files_follows_what_the_page_refers_to(tmp_path, monkeypatch):
    monkeypatch.setattr(offline, "WEB", shutil.copytree(WEB, tmp_path / "web"))
    before = offline.file_list()
    (offline.WEB / "base" / "new.js").write_text('fetch(new URL("new.json", import.meta.url));')
    (offline.WEB / "base" / "new.json").write_text("{}")
    assert offline.file_list() == before
    with (offline.WEB / "games" / "ribs" / "slate/view.js").open("a") as view:
        view.write('await import("../../../base/new.js");')
    assert b'"../base/new.json"' in offline.file_list()


def test_the_manifest_makes_an_app_of_files_that_exist():
    manifest = json.loads((WEB / "slate" / "manifest.json").read_text("utf-8"))
    assert manifest["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all((WEB / "slate" / icon["src"]).exists() for icon in manifest["icons"])


def test_on_a_plain_lan_the_open_page_works_alone_and_says_that_it_cannot_reload(new_page, server):
    keeper = Keeper(new_page(tolerate=NO_NETWORK), f"http://{LAN_NAME}:{server.port}")
    expect(keeper.page.get_by_text("cannot be reloaded offline")).to_be_visible()
    keeper.page.context.set_offline(True)
    keeper.start("Coiffeur", "Two teams", NAMES[:4]).write("bells", 1, 129)
    expect(keeper.totals).to_have_text(["0", "48"])
    keeper.tap("Share")
    expect(keeper.page.get_by_text("The server cannot be reached")).to_be_visible()
    keeper.tap("More", "House rules")
    expect(keeper.sheet).to_contain_text("Obenabe")
