"""Past evenings: their storage, their backup, and the players' totals across them."""

import json

import pytest
from fixtures.paths import FORMATS
from fixtures.web.browsers import serious_axe_findings
from fixtures.web.slate_page import NAMES, Keeper, cell, evening, finished, keeper_at, upgraded
from playwright.sync_api import expect

BACKUP = FORMATS / "slate-backup-1.json"
MINUS = "\N{MINUS SIGN}"
FILL_STORAGE = """() => {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { localStorage.setItem(`ballast ${size}`, "x".repeat(size)); } catch {}
  }
}"""


@pytest.fixture
def keeper(new_page, server):
    return keeper_at(new_page, server.url)


def listed_evenings(keeper):
    return keeper.page.locator(".slate-evening > span")


def test_a_backup_of_format_1_is_restored_once_and_written_back_whole(keeper):
    keeper.choose_file("Restore a backup", "backup.json", BACKUP.read_bytes())
    expect(listed_evenings(keeper)).to_have_text(
        [
            f"Vreni +10Sepp {MINUS}1Ruedi +2Käthi {MINUS}11",
            f"Vreni {MINUS}1Sepp {MINUS}1Ruedi +2",
        ]
    )
    assert keeper.backup() == list(map(upgraded, json.loads(BACKUP.read_bytes())["evenings"]))
    assert serious_axe_findings(keeper.page) == []
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        keeper.page.reload()
        keeper.choose_file("Restore a backup", "b", BACKUP.read_text("utf-8").encode(encoding))
        expect(keeper.page.get_by_text("Everything in this backup is here")).to_be_visible()


def test_storage_of_format_1_opens_and_what_cannot_be_read_is_left_alone(keeper):
    stored = json.loads((FORMATS / "slate-storage-1.json").read_bytes())
    texts = {key: json.dumps(value) for key, value in stored.items()}
    texts |= {"beiz.evening.cut": '{"format": 1, "ga', "beiz.evening.new": '{"format": 3}'}
    keeper.page.route_web_socket("**/events", lambda socket: socket.send("{}"))
    keeper.page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
    keeper.page.reload()
    expect(listed_evenings(keeper)).to_have_text(["Vreni & Ruedi 0Sepp & Heidi 48"])
    expect(keeper.page.locator(".slate-evening")).to_contain_text("Following")
    expect(keeper.page.get_by_text("2 evenings are damaged")).to_be_visible()
    assert keeper.page.evaluate("({...localStorage})") == texts


def test_a_bad_backup_is_refused_with_its_cause(keeper):
    causes = {
        BACKUP.read_bytes()[:-40]: "it is not JSON",
        b"[1, 2]": "it holds no evenings",
        b'{"format": 3}': "newer release",
        b'{"format": 1, "evenings": 5}': "The field evenings",
        json.dumps({"format": 1, "evenings": [0] * 20_001}).encode(): "at most 20000 evenings",
        b" " * 20_000_001: "at most 20 MB",
    }
    for content, cause in causes.items():
        keeper.choose_file("Restore a backup", "backup.json", content)
        expect(keeper.page.locator(".toast").last).to_contain_text(cause)
    expect(listed_evenings(keeper)).to_have_count(0)


def test_a_damaged_evening_is_named_and_the_others_are_restored(keeper):
    keeper.restore(evening(entries=[cell("roses", 0, 88), cell("roses", 1, 999)]), evening())
    expect(keeper.sheet).to_contain_text("Restored 1 evening. 1 evening could not be read.")
    expect(keeper.sheet).to_contain_text("Evening 1: Entry 2: The field points")


def test_a_backup_and_storage_of_format_2_open_whole(keeper):
    stored = json.loads((FORMATS / "slate-storage-2.json").read_bytes())
    texts = {key: json.dumps(value) for key, value in stored.items()}
    keeper.page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
    keeper.page.route_web_socket("**/events", lambda socket: socket.send("{}"))
    keeper.page.reload()
    backup = (FORMATS / "slate-backup-2.json").read_bytes()
    keeper.choose_file("Restore a backup", "backup.json", backup)
    expect(listed_evenings(keeper)).to_have_text(
        [
            f"Vreni +11Sepp {MINUS}1Ruedi {MINUS}10Heidi 0",
            f"Vreni +1Josef 0Ruedi {MINUS}1",
            "Vreni & Ruedi 0Sepp & Heidi 48",
        ]
    )
    assert keeper.backup()[:2] == json.loads(backup)["evenings"]


def test_players_are_totalled_renamed_and_merged(keeper):
    other_names = ["<b>Vre</b>", "sepp ", "Ruedi"]
    keeper.restore(finished([90, 70, 50]), finished([90, 50, 70], names=other_names, started=1))
    keeper.tap("Players and totals")
    lines = keeper.page.locator(".slate-figures tbody tr")
    expect(lines).to_have_count(4)

    def rename(old, new):
        keeper.tap(old)
        keeper.sheet.get_by_role("textbox").fill(new)
        keeper.page.keyboard.press("Enter")

    rename("Vreni", "Ruedi")
    expect(keeper.page.get_by_text("so they are two people")).to_be_visible()
    rename("<b>Vre</b>", "Vreni")
    keeper.page.get_by_role("button", name="Merge", exact=True).click()
    expect(lines).to_have_count(3)
    rename("Ruedi", "Rudolf")
    expect(lines).to_have_text(["Vreni22+12", f"Sepp20{MINUS}6", f"Rudolf20{MINUS}6"])


def test_with_full_storage_the_evening_goes_on_and_is_saved_once_there_is_room(keeper):
    keeper.page.evaluate(FILL_STORAGE)
    keeper.start("Coiffeur", "Three alone", NAMES[:3]).write("roses", 0, 88)
    warning = keeper.page.get_by_text("storage is full or blocked")
    expect(warning).to_be_visible()
    keeper.page.evaluate("localStorage.removeItem(`ballast ${2 ** 22}`)")
    keeper.write("roses", 1, 50)
    expect(warning).to_have_count(0)
    keeper.page.reload()
    expect(keeper.page.locator("main .score")).to_have_text(["88", "50"])


def test_with_blocked_storage_the_evening_can_still_be_backed_up_and_deleted(new_page, server):
    page = new_page(service_workers="block")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
    )
    keeper = Keeper(page, server.url).start("Coiffeur", "Three alone", NAMES[:3])
    keeper.write("roses", 0, 88)
    expect(page.get_by_text("storage is full or blocked")).to_be_visible()
    keeper.home()
    assert keeper.backup()[0]["entries"] == [cell("roses", 0, 88)]
    listed_evenings(keeper).click()
    page.locator(".slate-editor").wait_for()
    keeper.tap("More", "Delete this evening", "Delete")
    expect(page.locator(".slate-list")).not_to_contain_text("Vreni")


def test_an_app_on_an_iphone_backs_up_through_the_share_sheet(new_page, server):
    page = new_page(service_workers="block")
    page.add_init_script(
        "Object.assign(navigator, {standalone: true, canShare: () => true,"
        " share: async ({files}) => void (window.shared = await files[0].text())})"
    )
    keeper = Keeper(page, server.url)
    keeper.restore(evening())
    keeper.page.get_by_role("button", name="Back up all evenings").click()
    shared = page.wait_for_function("() => window.shared").json_value()
    assert json.loads(shared)["evenings"] == [upgraded(evening())]
