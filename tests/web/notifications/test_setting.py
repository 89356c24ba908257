"""The browser's own push service is replaced by a stub, so no real one is reached."""

import json

import pytest
from fixtures.room.player_client import Player
from fixtures.room.push_service import decoded
from fixtures.room.table_client import http, until
from fixtures.web.browsers import scrolls_sideways, serious_axe_findings
from fixtures.web.room_page import CUT_OFF, lan_url
from playwright.sync_api import expect

STUB = """
    const held = () => localStorage.serverKey ? {
        endpoint: SUBSCRIPTION.endpoint,
        options: { applicationServerKey: Uint8Array.from(JSON.parse(localStorage.serverKey)) },
        toJSON: () => SUBSCRIPTION,
        unsubscribe: async () => delete localStorage.serverKey,
    } : null;
    if (window.PushManager) {
        PushManager.prototype.getSubscription = async () => held();
        PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
            localStorage.serverKey = JSON.stringify([...applicationServerKey]);
            return held();
        };
    }
    const get = () => localStorage.allowed ?? "default";
    Object.defineProperty(Notification, "permission", { get });
    Notification.requestPermission = async () => (localStorage.allowed = "granted");
"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1"


def own_page(page, player, subscription=None, base=None):
    stored = {"player": {"id": player.id, "name": player.name, "token": player.token}}
    page.context.add_init_script(
        f"localStorage['beiz.player.1'] ??= {json.dumps(json.dumps(stored))};"
        + STUB.replace("SUBSCRIPTION", f"({json.dumps(subscription)})")
    )
    page.goto(f"{base or player.server.url}/players/#notifications")
    return page.get_by_role("region", name="Notifications")


def test_a_player_consents_is_notified_and_the_slate_still_works_offline(
    start_server, push_service, new_page
):
    server = start_server(env={"BEIZ_PUSH_SERVICES": push_service.origin})
    player, inbox, page = Player(server), push_service.inbox(), new_page(tolerate=CUT_OFF)
    switch = own_page(page, player, inbox.subscription).get_by_role("switch")
    expect(switch).not_to_be_checked()
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    switch.click()
    until(lambda: page.evaluate("localStorage['beiz.push.1']"))
    known = player.get("/api/me/push")
    assert known["endpoint"] == inbox.subscription["endpoint"]
    assert bytes(json.loads(page.evaluate("localStorage.serverKey"))) == decoded(known["key"])
    assert (serious_axe_findings(page), scrolls_sideways(page)) == ([], False)

    message = {"title": "Your turn", "body": "Ribs with Sepp", "url": "/t/a", "tag": "turn-a"}
    [worker] = page.context.service_workers
    shown = worker.evaluate(
        """(data) => new Promise((resolve) => {
            registration.showNotification = async (title, more) => resolve({ title, ...more });
            dispatchEvent(new PushEvent("push", { data }));
        })""",
        json.dumps(message),
    )
    assert [shown[key] for key in ("title", "body", "data", "tag")] == list(message.values())

    def languages():
        page.evaluate("0")  # lets the page's requests through
        stored = player.get("/api/me/export")["notifications"]["subscriptions"]
        return [each["language"] for each in stored]

    page.goto(f"{server.url}/slate/")
    expect(page.get_by_text("Ready for use offline")).to_be_visible()
    page.evaluate("localStorage['beiz.preferences.1'] = JSON.stringify({ language: 'de' })")
    page.goto(server.url)
    until(lambda: languages() == ["de"])
    page.goto(f"{server.url}/players/")
    page.get_by_role("switch", checked=True).click()
    until(lambda: languages() == [])

    server.kill()
    page.goto(server.url)
    page.get_by_role("link").last.click()
    expect(page.get_by_text("Bereit für offline")).to_be_visible()
    script = page.evaluate("navigator.serviceWorker.controller.scriptURL")
    assert script == f"{server.url}/slate/worker.js"


@pytest.mark.parametrize(
    ("case", "reason"), [("plain", "need HTTPS"), ("iphone", "only from the home screen")]
)
def test_the_page_says_why_push_cannot_work(server, new_page, case, reason):
    page = new_page(**{"user_agent": IPHONE} if case == "iphone" else {})
    panel = own_page(page, Player(server), base=lan_url(server) if case == "plain" else None)
    expect(panel).to_contain_text(reason)
    expect(panel.get_by_role("switch")).to_have_count(0)


def test_every_page_offers_the_site_as_an_app_and_the_slate_itself(server):
    for path in ("/", "/t/abc", "/players/", "/learn/", "/review"):
        assert http.get(server.url + path).text.count('rel="manifest" href="/manifest.json"') == 1
    assert "/manifest.json" not in http.get(f"{server.url}/slate/").text.replace("./manifest", "")
    manifest = http.get(f"{server.url}/manifest.json").json()
    assert (manifest["scope"], manifest["display"]) == ("/", "standalone")
    assert all(http.get(f"{server.url}/{icon['src']}").is_success for icon in manifest["icons"])
