"""The bytes that a browser with an empty cache receives: the front page, then a dealt table."""

import tempfile
from pathlib import Path

import httpx
import psutil
import rig
from playwright.sync_api import Browser, sync_playwright

from beiz.games import GAMES

RECEIVED = """() => performance.getEntries()
    .filter((entry) => "transferSize" in entry).map((entry) => entry.transferSize)"""


def table_link(server: rig.Server, game: str) -> str:
    with httpx.Client(base_url=f"{server.url}/api", trust_env=False) as http:
        bots = dict.fromkeys(range(1, 4), "book")
        table = http.post("/tables", json={"game": game, "players": 4, "bots": bots}).json()["id"]
        token = http.post(f"/tables/{table}/seats", json={"name": "Vreni"}).json()["token"]
    return f"/t/{table}#token={token}"


def visit(browser: Browser, server: rig.Server, game: str, locale: str) -> None:
    with browser.new_context(locale=locale, base_url=server.url) as context:
        page, sizes, serving = context.new_page(), [], psutil.Process(server.process.pid)
        before = sum(serving.cpu_times()[:2])
        for path in ("/", table_link(server, game)):
            page.goto(path, wait_until="networkidle")
            sizes.append(page.evaluate(RECEIVED))
        page.wait_for_selector(".card-art")
    front, table = (sum(received) / 1000 for received in sizes)
    print(
        f"{game}, {locale}: front page {front:.0f} KB, then the table {table:.0f} KB;"
        f" {front + table:.0f} KB in {sum(map(len, sizes))} requests,"
        f" for {sum(serving.cpu_times()[:2]) - before:.2f} s of the server's CPU"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = rig.Server(Path(folder)).start()
        try:
            with rig.launch(playwright) as browser:
                for game in GAMES:
                    for locale in ("en-GB", "fa-IR"):
                        visit(browser, server, game, locale)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
