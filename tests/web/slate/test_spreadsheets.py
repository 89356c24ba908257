"""Sheets in and out of the page, and out of an online game."""

from fixtures.paths import CASES
from fixtures.room.table_client import Table
from fixtures.web.slate_page import cell, evening, keeper_at, upgraded
from fixtures.workbooks import workbook
from playwright.sync_api import expect

from beiz.sheets.coiffeur.reading import read_sheet

SHEET = "Jass im Bären\n;Vreni;=1+1;Käthi\nEichle;88;104;Matsch\nRose;71+;71;40\nSlalom;;0*;96\n"
TOTALS = ["\N{MINUS SIGN}1", "\N{MINUS SIGN}1", "+2"]


def test_a_sheet_comes_in_and_goes_out_unchanged(new_page, server):
    keeper = keeper_at(new_page, server.url, tolerate=("422",))
    keeper.choose_file("Import a sheet", "big.csv", b" " * 5_000_001)
    expect(keeper.page.get_by_text("at most 5 MB")).to_be_visible()
    keeper.choose_file("Import a sheet", "bad.csv", SHEET.replace("104", "lots").encode())
    expect(keeper.sheet).to_contain_text("C3")
    expect(keeper.sheet.get_by_role("button", name="Keep this slate")).to_be_disabled()
    keeper.tap("Close")

    keeper.choose_file("Import a sheet", "jass.csv", SHEET.encode("cp1252"))
    keeper.page.get_by_role("button", name="Keep this slate").click()
    expect(keeper.totals).to_have_text(TOTALS)
    for label in ("Export as CSV", "Export for Excel"):
        keeper.tap("More", "Export the scores")
        sheet = read_sheet(keeper.download(label))
        expect(keeper.page.locator("dialog")).to_have_count(0)
        assert list(sheet.names) == ["Vreni", "=1+1", "Käthi"]
        assert sheet.slate.result() == read_sheet(SHEET.encode()).slate.result()


def import_sheet(keeper, content):
    keeper.choose_file("Import a sheet", "jass.csv", content)
    keeper.page.get_by_role("button", name="Keep this slate").click()
    keeper.page.locator(".slate-editor").wait_for()


def test_a_second_import_is_merged_with_the_first(new_page, server):
    keeper = keeper_at(new_page, server.url)
    for text in (SHEET, SHEET.replace(";", ","), SHEET + "Schilte;60;;\n"):
        import_sheet(keeper, text.encode())
        keeper.home()
    (kept,) = keeper.backup()
    assert kept["entries"][-1] == cell("shields", 0, 60)


def test_another_scoring_is_offered_with_one_tap(new_page, server):
    keeper = keeper_at(new_page, server.url, tolerate=("422",))
    keeper.choose_file("Import a sheet", "tens.csv", (CASES / "sheet-in-tens.csv").read_bytes())
    expect(keeper.sheet).to_contain_text("seem to be in tens")
    keeper.tap("Read it that way")
    expect(keeper.sheet.get_by_label("The cells are in tens")).to_be_checked()
    expect(keeper.sheet).to_contain_text("119")
    keeper.tap("Close")

    sheet = (CASES / "sheet-match-bonus.csv").read_bytes().replace(b"Rosen", b"Tannenbaum")
    keeper.choose_file("Import a sheet", "bonus.csv", sheet)
    expect(keeper.sheet).to_contain_text("match_bonus=50")
    keeper.tap("Read it that way")
    expect(keeper.sheet).not_to_contain_text("match_bonus=50")
    keeper.sheet.get_by_text("House rules").click()
    keeper.sheet.get_by_label("Rounding").select_option("tens-down")
    expect(keeper.sheet).to_contain_text("works out to 77")
    keeper.tap("Read it that way")
    expect(keeper.sheet).not_to_contain_text("works out")
    keeper.page.get_by_role("button", name="Keep this slate").click()
    expect(keeper.totals).to_have_text(["78", "39"])


def test_date_dealer_early_end_and_identity_survive_a_sheet(new_page, server):
    roses = [cell("roses", side, points) for side, points in enumerate([71, 71, 40])]
    cut = {"kind": "cut", "row": "roses", "order": [1, 0]}
    entries = [cell("bells", 0, 88), *roses, cut, {"kind": "dealer", "seat": 0}, {"kind": "end"}]
    keeper = keeper_at(new_page, server.url).resume(kept := evening(entries=entries))
    keeper.tap("More", "Export the scores")
    exported = keeper.download("Export as CSV")
    expect(keeper.page.locator("dialog")).to_have_count(0)
    keeper.home()
    import_sheet(keeper, exported)
    expect(keeper.page.get_by_text("This evening was here already.")).to_be_visible()
    keeper.home()
    assert keeper.backup() == [upgraded(kept)]

    other = keeper_at(new_page, server.url)
    import_sheet(other, exported)
    expect(other.page.locator("main h2")).to_have_text("Winner: Sepp")
    other.tap("Resume the game")
    expect(other.page.locator("header")).to_contain_text("Vreni deals")
    other.home()
    (copy,) = other.backup()
    assert (copy["id"], copy["started"]) == (upgraded(kept)["id"], kept["started"])

    damaged = exported.replace(str(kept["started"]).encode(), b"-1")
    other.choose_file("Import a sheet", "edited.csv", damaged)
    expect(other.sheet).to_contain_text("The line with the date and the dealer is damaged")


def test_the_keeper_chooses_among_tabs(new_page, server):
    keeper = keeper_at(new_page, server.url, tolerate=("422",))
    lines = [line.split(";") for line in SHEET.replace("=1+1", "Sepp").splitlines()]
    keeper.choose_file("Import a sheet", "winter.xlsx", workbook([*lines, ["Bells", "x"]], lines))
    expect(keeper.sheet).to_contain_text("B6")
    keeper.sheet.get_by_label("Tab of the workbook").select_option(label="Sheet2")
    keeper.page.get_by_role("button", name="Keep this slate").click()
    expect(keeper.totals).to_have_text(TOTALS)


def test_teams_and_chips_are_exported(new_page, server):
    keeper = keeper_at(new_page, server.url)
    keeper.resume(evening(players=4, entries=[cell("bells", 1, 129)]))
    keeper.tap("More", "Export the scores")
    sheet = read_sheet(keeper.download("Export as CSV"))
    assert list(sheet.names) == ["Vreni & Ruedi", "Sepp & Heidi"]
    assert sheet.slate.result()["totals"] == [0, 48]

    deal = {"kind": "deal", "deal": 0, "points": [12, 7, 0, 9], "lemons": [0] * 4, "pot": 40}
    keeper = keeper_at(new_page, server.url).resume(evening("ribs", 4, [deal], chips=True))
    keeper.tap("More", "Export the scores")
    lines = keeper.download("Export as CSV").decode("utf-8-sig").splitlines()
    assert lines[1:-1] == ["1;12;7;0;9", "Chips;10;0;-10;0"]
    assert lines[-1].startswith("Beiz evening;")


def test_an_online_game_is_exported_from_its_table_and_from_the_slate(new_page, server):
    bots = {"1": "random", "2": "random"}
    table = Table(server, "coiffeur", people=[0], bots=bots, rules={"preset": "three-short"})
    while len(cells := written(state := table.turn())) < 2:
        table.ask("POST", "/actions", 0, action=state["legal_actions"][0], version=state["version"])

    keeper = keeper_at(new_page, server.url)
    keeper.page.goto(f"{server.url}/t/{table.id}#token={table.tokens[0]}")
    keeper.page.locator(".game").wait_for()
    keeper.tap("Menu", "Export the scores")
    from_table = read_sheet(keeper.download("Export for Excel"))
    keeper.page.goto(f"{server.url}/slate/")
    keeper.tap("Export an online game")
    keeper.page.get_by_role("button", name="Player 0, ").click()
    from_slate = read_sheet(keeper.download("Export as CSV"))
    for sheet in (from_table, from_slate):
        assert sheet.names[0] == "Player 0"
        assert written({"result": sheet.slate.result()}) == cells


def written(state):
    cells = state["result"]["cells"].values()
    return [points for row in cells for points in row if points is not None]
