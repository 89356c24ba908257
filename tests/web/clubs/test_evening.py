"""A club's first evening and its season, on phones in all six languages."""

import re

from fixtures.room.club_client import TEAMS, THREE, Resource, Tournament
from fixtures.room.player_client import Player
from fixtures.room.table_client import Table
from fixtures.web.browsers import DESKTOP, scrolls_sideways, serious_axe_findings
from fixtures.web.club_page import Phone, pages_in
from fixtures.web.layout import tiny_texts
from fixtures.web.slate_page import NAMES, NO_NETWORK
from playwright.sync_api import expect

from beiz.i18n import LANGUAGES

ROSTER = [
    *NAMES,
    *("Hans Meier", "Hans Moser", "Annemarie Rüdisühli-Zgraggen", "<b>Fritz", "François", "Chiara"),
    *("مریم احمدی", "佐藤 花子", "Toni", "Lisbeth", "Köbi", "Margrit"),
]


class Evening:
    def __init__(self, server, new_page, languages):
        self.server, self.new_page, self.languages = server, new_page, iter(languages)
        self.secretary = self.phone()
        self.scores = []  # for each round, by name

    def phone(self, **options):
        return Phone(self.new_page, next(self.languages), **options)

    def look(self, phone, name):
        assert not scrolls_sideways(phone.page), name
        assert tiny_texts(phone.page) == [], name

    def paper(self, english, pages):
        assert pages_in(self.secretary.printed(english)) == pages, english

    def tables(self):
        return self.tournament.get()["rounds"][-1]["tables"]

    def from_the_front_page_to_a_drawn_round(self):
        me = self.secretary
        me.page.goto(self.server.url)
        me.press(me.page.get_by_role("link", name=re.compile(me.says("Clubs and tournaments"))))
        me.fill("Name of the club", "Jassclub Rössli")
        me.fill("Your name", "Ursula")
        self.look(me, "new club")
        me.tap("Make the club")
        me.fill("Type or paste the names, one on each line", "\n".join(ROSTER))
        self.look(me, "roster")
        me.tap("Add these members")
        me.find("button", "Start an evening").wait_for()

        # One deal for each side keeps the games short.
        self.club = Resource(me.player(self.server), f"/api/clubs/{me.page.url.split('=')[1]}")
        self.club.do("PATCH", house_rules={"coiffeur": [TEAMS, THREE]})
        self.names = {each["id"]: each["name"] for each in self.club.get()["members"]}
        assert list(self.names.values()) == ROSTER
        me.page.reload()

        me.tap("Start an evening")
        self.look(me, "new evening")
        me.tap("Start")
        me.tap("Everybody")
        me.sees("{count} here", count=22)
        self.look(me, "who is here")
        me.tap("Draw round {number}", number=1)
        expect(me.page.locator(".table-tile")).to_have_count(6)
        assert me.taps == 10
        self.look(me, "round")
        self.tournament = Tournament(self.club, self.club.get()["tournaments"][0]["id"])
        assert [len(table["seats"]) for table in self.tables()] == [4, 4, 4, 4, 3, 3]
        assert self.tournament.get()["rank_by"] == "places"
        self.tournament.do("PATCH", rank_by="points")  # so that every total shows in the ranking
        self.paper("Print table cards", 2)
        self.paper("Print empty slates", 6)

    def claim(self, member):
        """A member follows their link, and finds the evening."""
        phone = self.phone()
        [url] = [it["url"] for it in self.club.get("/links")["links"] if it["member"] == member]
        phone.page.goto(url)
        phone.sees("Are you {name}?", name=self.names[member])
        phone.tap("This is me")
        phone.press(phone.page.locator("a[href^='#tournament']"))
        return phone

    def table_1_plays_online(self):
        me, seats = self.secretary, self.tables()[0]["seats"]
        self.member, self.member_id = self.claim(seats[0]), seats[0]
        self.member.sees("Table {number}", number=1)
        self.member.sees("With {names}", names=self.names[seats[2]])
        players = [self.member.player(self.server), *(Player(self.server) for _ in seats[1:])]
        codes = {link["member"]: link["code"] for link in self.club.get("/links")["links"]}
        me.open_table(1)
        self.look(me, "table")
        me.tap("Play online")
        me.sees("These players first need their personal link:")
        self.look(me, "play online")
        for member, player in zip(seats[1:], players[1:], strict=True):
            self.club.do("POST", "/claims", player, code=codes[member])
        me.tap("Open the table")
        me.find("button", "Give up the online game").wait_for()
        me.close_sheets()

        self.member.find("button", "Take your seat online").wait_for()
        self.look(self.member, "my seat")
        self.member.tap("Take your seat online")
        self.member.page.locator(".held").first.wait_for()
        online = Table(self.server).on(self.server, self.tables()[0]["online"])
        online.tokens = {None: None} | {seat: it.token for seat, it in enumerate(players)}
        totals = online.finish()["result"]["totals"]
        self.member.press(self.member.find("link", "Back to the evening"))
        return totals

    def table_2_keeps_a_slate_without_a_signal(self):
        me = self.secretary
        me.open_table(2)
        me.tap("Real cards: the slate's QR code")
        url = me.link()
        keeper = self.phone(tolerate=NO_NETWORK)
        keeper.page.goto(f"{self.server.url}/slate/")
        keeper.page.locator(".slate-list").wait_for()
        keeper.page.context.set_offline(True)
        keeper.page.evaluate("(url) => location.assign(new URL(url).hash)", url)
        keeper.sees("Round {round}, table {table}", round=1, table=2)
        for side, points in enumerate((100, 90)):
            keeper.press(keeper.page.locator(f"main [data-key='obenabe {side}']"))
            keeper.page.keyboard.type(str(points))
            keeper.top.get_by_role(
                "button", name=re.compile(keeper.says("Declarer's points"))
            ).click()
        keeper.sees(
            "Not reported yet. Keep this page open, or open it again when there is a signal."
        )
        self.look(keeper, "slate")
        assert self.tables()[1]["totals"] is None
        keeper.page.context.set_offline(False)
        keeper.sees("Reported to the club.")
        keeper.page.goto(url)  # a second scan finds the same slate
        keeper.sees("Reported to the club.")
        return [100, 90]

    def play(self, number, known=()):
        """Types the totals of a round's other tables: the first on the page, the rest by HTTP."""
        me, tables = self.secretary, self.tables()
        self.scores.append({})
        for index, table in enumerate(tables):
            totals = [100 + 17 * number * index + 31 * side for side in range(table["sides"])]
            if index < len(known):
                totals = known[index]
            elif index == len(known):
                me.open_table(table["number"])
                me.type_totals(*totals)
                me.tap("Save the totals")
                me.back_on_page()
            else:
                self.tournament.table(table["id"]).type_in(*totals)
            self.note_scores(number, table, totals)
        expect(me.page.locator(".table-tile.done")).to_have_count(6)

    def note_scores(self, number, table, totals):
        for seat, member in enumerate(table["seats"]):
            self.scores[number - 1][self.names[member]] = totals[seat % table["sides"]]

    def three_rounds(self):
        me = self.secretary
        self.play(1, [self.table_1_plays_online(), self.table_2_keeps_a_slate_without_a_signal()])
        self.look(me, "results")
        for number in (2, 3):
            me.tap("Draw round {number}", number=number)
            self.member.sees("Your seat in round {round}", round=number)
            [own] = [table for table in self.tables() if self.member_id in table["seats"]]
            seat = self.member.page.locator(".my-seat h2")
            expect(seat).to_have_text(
                re.compile(self.member.says("Table {number}", number=own["number"]))
            )
            expect(me.page.locator(".table-tile.done")).to_have_count(0)
            self.play(number)

    def a_correction_shows_everywhere(self):
        me = self.secretary
        me.tap("Ranking")
        me.tap("Share")
        me.tap("Share by link")
        url = me.link()
        wall, stranger = self.phone(viewport=DESKTOP), self.phone()
        wall.page.goto(f"{url}&projector")
        stranger.page.goto(url)
        expect(wall.page.locator(".projector li")).to_have_count(22)

        me.tap("Tables")
        me.find("group", "Round").get_by_role("radio").first.check()
        me.open_table(2)
        me.type_totals("1'000", 90)
        me.fill("Why? Everybody can see this.", "A nought was missing")
        me.tap("Correct the result")
        slate_table = self.tournament.get()["rounds"][0]["tables"][1]
        self.note_scores(1, slate_table, [1000, 90])

        totals = {name: sum(scores[name] for scores in self.scores) for name in ROSTER}
        expect(wall.page.locator(".projector li").first).to_contain_text(str(max(totals.values())))
        self.look(wall, "projector")
        stranger.sees("Typed by {name}", name="Ursula")
        stranger.sees("A nought was missing")
        shown = stranger.ranking()
        assert {name: int(total) for _, name, total, *_ in shown} == totals
        assert [int(line[2]) for line in shown] == sorted(totals.values(), reverse=True)
        starred = {line[1] for line in shown if line[3].endswith("*")}
        assert starred == {self.names[member] for member in slate_table["seats"]}
        self.look(stranger, "shared ranking")

        me.tap("Menu")
        me.tap("Finish the evening")
        me.sees("Final ranking")
        assert me.ranking() == shown
        self.look(me, "ranking")
        assert serious_axe_findings(me.page) == []
        self.paper("Print", 1)
        return {name: int(rank) for rank, name, *_ in shown}

    def a_season(self, ranks):
        me = self.secretary
        me.press(me.find("link", "Back"))
        me.tap("A new season")
        me.fill("Points for rank 1, 2, 3 and so on", "25, 18, 12,5 1")
        self.look(me, "new season")
        me.tap("Save")
        points = {name: [25, 18, 12.5, 1][min(rank, 4) - 1] for name, rank in ranks.items()}
        assert {name: float(total) for _, name, total, _ in me.ranking()} == points

        me.tap("Add games from a phone or a sheet")
        sheet = "Spiel;Vreni;Sepp;Walti\nObenabe;120;100;80\n"
        me.choose_file("A sheet, or a phone's backup", "earlier.csv", sheet.encode())
        me.tap("Keep this slate")
        today = self.tournament.get()["date"]
        me.fill("Played on", today[:5] + ("01-02" if today.endswith("01-01") else "01-01"))
        self.look(me, "kept games")
        me.tap("Add these games")
        me.back_on_page()
        points |= {"Vreni": points["Vreni"] + 25, "Sepp": points["Sepp"] + 18, "Walti": 12.5}
        assert {name: float(total) for _, name, total, *_ in me.ranking()} == points
        me.tap("Sepp")
        expect(me.page.locator(".course b").last).to_have_text(f"{points['Sepp']:g}")
        self.look(me, "season")
        assert serious_axe_findings(me.page) == []
        with me.page.expect_download() as saved:
            me.tap("Export as CSV")
        assert "佐藤 花子" in saved.value.path().read_text(encoding="utf-8-sig")

        self.member.page.goto(me.page.url)
        expect(self.member.page.locator(".course")).to_contain_text(self.names[self.member_id])

        outsider = self.phone(tolerate=["401"])
        outsider.page.goto(self.secretary.page.url)
        outsider.sees("This club is private. Ask an organiser for your personal link.")

    def run(self):
        self.from_the_front_page_to_a_drawn_round()
        self.three_rounds()
        self.a_season(self.a_correction_shows_everywhere())


def test_22_members_play_three_rounds_in_three_ways_and_a_season(server, new_page):
    Evening(server, new_page, sorted(LANGUAGES, key=lambda language: language != "fa")).run()
