import pytest
from fixtures.room.club_client import Club
from fixtures.room.duplicate_tables import daily_table
from fixtures.web.browsers import scrolls_sideways, serious_axe_findings
from fixtures.web.layout import tiny_texts
from fixtures.web.room_page import hand, lan_url, signed_in, tap
from playwright.sync_api import expect


def signed(number):
    return f"{number:+}".replace("-", "−") if number else "0"


def check_layout(page):
    assert not scrolls_sideways(page)
    assert not tiny_texts(page)
    assert not serious_axe_findings(page)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


@pytest.mark.usefixtures("compiled_coach")
def test_a_member_plays_the_day_compares_it_and_follows_a_link_into_the_review(server, page):
    club = Club(server, ["Vreni", "Hansueli Oberholzer-Aebischer"])
    vreni, rival = map(club.phone_of, club.ids)
    daily_table(rival).play()
    table = daily_table(vreni)
    signed_in(page, vreni).goto(lan_url(server))
    page.get_by_role("link", name="The daily game").click()
    region(page, "Ribs").get_by_role("button", name="Continue").click()
    tap(page, "Menu")
    expect(page.get_by_role("button", name="Stop early and settle")).to_be_visible()
    expect(page.get_by_role("button", name="Let a bot play for me")).to_have_count(0)
    page.keyboard.press("Escape")

    table.play()
    page.reload()
    page.get_by_role("link", name="Compare").click()
    path = f"/api/daily/ribs/{vreni.get('/api/daily')['today']}"
    own, expert = vreni.get(path), vreni.get(f"{path}/expert")
    expect(page.get_by_role("definition")).to_have_text(
        [signed(own["total"]), signed(expert["total"])]
    )
    mine = region(page, "Rössli").locator(".me td bdi")
    expect(mine).to_have_text([*map(signed, [own["total"], *own["scores"]])])
    check_layout(page)
    region(page, "Deal by deal").get_by_role("link").nth(1).click()
    expect(page.locator(".review .game")).to_be_visible()
    assert page.url.endswith(f"tab=moves&seat=0&deal=1&move={expert['partings'][1]['move']}")


def test_a_newcomer_starts_todays_game_and_practises_an_earlier_one(server, page):
    page.goto(f"{lan_url(server)}/daily/")
    region(page, "Ribs").get_by_role("button", name="Play today's game").click()
    assert len(hand(page)) == 8
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    page.go_back()
    expect(region(page, "Ribs").get_by_role("button", name="Continue")).to_be_visible()
    region(page, "Ribs").get_by_text("Earlier days").click()
    check_layout(page)
    region(page, "Ribs").get_by_role("button", name="Practise").first.click()
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
