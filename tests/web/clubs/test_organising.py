"""What an organiser does besides the plain run of an evening, and what can go wrong in it."""

import json
import re

from fixtures.room.club_client import TEAMS, Club, slate_of
from fixtures.web.browsers import serious_axe_findings
from fixtures.web.club_page import Phone, pages_in
from fixtures.web.room_page import hearing_toasts, toast
from fixtures.web.slate_page import NO_NETWORK
from playwright.sync_api import expect


def phone_at(new_page, player, fragment, **options):
    phone = Phone(new_page, **options).become(player)
    hearing_toasts(phone.page).goto(f"{player.server.url}/clubs/#{fragment}")
    return phone


def roster(club):
    return [member["name"] for member in club.get()["members"]]


def test_a_roster_is_read_mended_and_claimed_and_members_meet_online(server, new_page):
    club = Club(server, ["Sepp Meier", "Sep"])
    me = phone_at(new_page, club.organiser, f"club={club.id}&tab=members", tolerate=["422"])
    me.tap("Add members")
    sheet = "Sepp;Meier;Thun\nKäthi;Moser;Bern\nUrs;Frei;Biel\n".encode("cp1252")
    me.choose_file("Read a spreadsheet (CSV, Excel)", "roster.csv", sheet)
    for column in ("Sepp", "Meier"):
        me.top.get_by_role("checkbox", name=re.compile(f"^{column}, ")).check()
    me.tap("Next")
    me.tap("Add 2 members")
    me.back_on_page()
    me.tap("Sep")
    me.tap("Merge with another member")
    me.find("combobox", "Is the same person as").select_option(label="Sepp Meier")
    me.tap("Merge")
    me.back_on_page()
    me.tap("Urs Frei")
    me.tap("Rename")
    me.fill("Name", "Urs Frey")
    me.tap("Save")
    me.tap("Urs Frey")
    me.tap("This is me")
    me.sees("Organiser · Phone linked")
    assert roster(club) == ["Sepp Meier", "Käthi Moser", "Urs Frey"]
    assert pages_in(me.printed("Print personal links")) == 1
    assert serious_axe_findings(me.page) == []

    me.tap("Käthi Moser")
    me.tap("Personal link")
    member, link = Phone(new_page, tolerate=["403"]), me.link()
    member.page.goto(link)
    member.tap("This is me")
    member.find("button", "Open an online table").wait_for()
    member.page.goto(link)  # she has kept it as her way to the club
    member.find("button", "Open an online table").wait_for()

    me.tap("House rules")
    expect(me.find("region", "Coiffeur").locator("summary")).to_have_text(
        ["Two teams · 16 deals", "Three alone · 24 deals"]
    )
    me.press(me.find("region", "Ribs").get_by_role("button", name="Change the rules"))
    me.tap("Short game")
    expect(me.find("button", "Use the first rules for every size")).to_have_count(0)
    me.tap("Prefer tables of 4")
    me.tap("Save")
    me.back_on_page()
    me.tap("Evenings")
    me.tap("Open an online table")
    me.tap("Ribs · 4 players · First to 2 games")
    member.press(member.page.get_by_role("button", name="Join"))
    expect(me.page.locator(".lobby")).to_contain_text("Käthi Moser")

    member.page.go_back()
    member.sees("Waiting for players")
    kathi = next(each for each in club.get()["members"] if each["name"] == "Käthi Moser")
    club.do("POST", f"/members/{kathi['id']}/link")
    member.sees("This club is private.")


def test_byes_swaps_and_conflicts_end_with_one_open_result(server, new_page):
    club = Club(server, "ABCDEFGH")
    evening, second = club.tournament(seatings=[TEAMS]), club.second_organiser()
    me = phone_at(
        new_page, club.organiser, f"tournament={evening.id}", tolerate=["409", *NO_NETWORK]
    )
    me.tap("Add a guest")
    me.fill("Name", "Gast")
    me.tap("Save")
    me.sees("9 here")
    me.tap("Fixed pairs: 0")
    for name in "AB":
        me.tap(name)
    me.tap("Save")
    me.back_on_page()

    me.tap("Draw round 1")
    me.find("button", "1 person sits out").wait_for()
    drawn = evening.do("POST", "/rounds", second, fill="byes")
    me.tap("1 person sits out")
    toast(me.page, "Treasurer has drawn round 1 already.")
    expect(me.page.locator(".table-tile")).to_have_count(2)
    expect(me.page.locator(".table-tiles")).to_contain_text(re.compile("A & B|B & A"))

    names, [resting], first = evening.get()["names"], drawn["byes"], drawn["tables"][0]
    me.tap("Change seats")
    me.tap(names[first["seats"][0]])
    me.tap(names[resting])
    assert serious_axe_findings(me.page) == []
    me.tap("Save")
    me.sees(f"Sitting out: {names[first['seats'][0]]}")

    table = evening.table(first["id"])
    me.open_table(1)
    me.type_totals(80, 5)
    me.press(me.find("button", "Change the sign").last)
    assert table.report(slate_of(100, 90, names=table.get()["names"])).is_success
    me.sees("From a slate")
    me.tap("Correct the result")
    toast(me.page, "Somebody else has changed this meanwhile.")
    assert table.get()["totals"] == [100, 90]
    me.tap("Correct the result")
    me.back_on_page()
    assert table.get()["totals"] == [80, -5]

    assert table.report(slate_of(70, 60, names=table.get()["names"], started=1)).is_success
    me.sees("Disputed")
    me.open_table(1)
    assert serious_axe_findings(me.page) == []
    me.press(me.find("button", "Count these totals").last)
    me.back_on_page()
    assert (table.get()["totals"], table.get()["disputed"]) == ([70, 60], False)

    me.tap("Menu")
    me.tap("Add games from a phone or a sheet")
    kept = slate_of(120, 50, names=["a", "C", "B", "Gast"])
    backup = json.dumps({"format": 1, "evenings": [kept]}).encode()
    for outcome in (me.back_on_page, lambda: toast(me.page, "has been added to this club already")):
        me.choose_file("A sheet, or a phone's backup", "backup.json", backup)
        me.sees("Who is who?")
        me.tap("Add these games")
        outcome()
        me.close_sheets()
        me.tap("Menu")
        me.tap("Add games from a phone or a sheet")
    assert sum(len(each["tables"]) for each in evening.get()["rounds"]) == 3
    assert len(roster(club)) == 9

    me.close_sheets()
    me.tap("Who is here")
    me.page.context.set_offline(True)
    me.press(me.find("checkbox", "H"))
    toast(me.page, "The server cannot be reached.")
    expect(me.find("checkbox", "H")).to_be_checked()
