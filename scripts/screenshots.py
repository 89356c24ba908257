"""Make the docs' pictures of both games and of the slate, in a real browser.

Run it with the development environment's Python: `python scripts/screenshots.py`.
"""

import io
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import Browser, sync_playwright

import beiz

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from fixtures.room.servers import Server  # noqa: E402
from fixtures.room.table_client import Table  # noqa: E402
from fixtures.web.browsers import PHONE, launch  # noqa: E402
from fixtures.web.game_screen import make_move, played  # noqa: E402
from fixtures.web.slate_page import NAMES, Keeper, cell, evening  # noqa: E402

DESKTOP = {"width": 1120, "height": 700}
SHARPNESS = 1.25
GAP, CORNER = 24, 14
CLEAR = 255
MOST_BYTES = 300_000


def coiffeur() -> Any:
    """Late in a game for three, with a full hand and the last card of a trick to play."""

    def is_telling(game: Any) -> bool:
        if game.deals_finished < 22 or len(game.legal_actions()) < 9:
            return False
        trick = game.view(None)["deal"]["trick"]
        return trick is not None and len(trick["cards"]) == 2

    return played(beiz.new_game("coiffeur", seed=5), is_telling)


def ribs() -> Any:
    """Seven players with cards in hand, just before the pair that makes a bid."""

    def is_telling(game: Any) -> bool:
        deal = game.view(None)["deal"]
        if game.deals_finished < 3 or len(deal["tricks"]) > 1:
            return False
        if deal["trick"]["pairs"].count(None) != 1:
            return False
        after = game.copy()
        after.play(next_move(game))
        return bool(after.view(None)["deal"]["tricks"][-1]["outcome"] == "made")

    return played(beiz.new_game("ribs", players=7, seed=5), is_telling)


def next_move(game: Any) -> str:
    return beiz.bot("book", seed=1).choose(game.view(game.to_act))


def picture(browser: Browser, server: Server, game: Any, size: dict[str, int]) -> Image.Image:
    seat = game.to_act
    bots = {other: "book" for other in range(game.players) if other != seat}
    table = Table(server, game.name, bots=bots, practice={"record": game.record()})
    table.join(seat, "Vreni")
    page = browser.new_page(viewport=size, device_scale_factor=SHARPNESS, reduced_motion="reduce")
    page.clock.install(time=0)
    page.goto(f"{server.url}/t/{table.id}#token={table.tokens[seat]}")
    page.wait_for_selector(".game[data-phase=turn]")
    if game.name == "ribs":
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)  # holds the reveal still
        make_move(page, next_move(game))
        page.clock.run_for(1000)
        page.mouse.move(0, 0)
    shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return shot


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    height = max(shot.height for shot in shots)
    sheet = Image.new("RGBA", (sum(shot.width + GAP for shot in shots) - GAP, height))
    left = 0
    for shot in shots:
        rounded = Image.new("L", shot.size)
        ImageDraw.Draw(rounded).rounded_rectangle((0, 0, *shot.size), CORNER, fill=255)
        sheet.paste(shot, (left, (height - shot.height) // 2), rounded)
        left += shot.width + GAP
    return sheet


def slate_pictures(browser: Browser, server: Server) -> list[Image.Image]:
    """The slate for real cards: an evening half played, a result being typed, and the judge."""
    page = browser.new_page(viewport=PHONE, device_scale_factor=SHARPNESS, reduced_motion="reduce")
    shots = []

    def shoot() -> None:
        page.locator(".toast").wait_for(state="detached")
        page.mouse.move(0, 0)
        shots.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))

    game = played(beiz.new_game("coiffeur", seed=5), lambda game: game.deals_finished > 19)
    cells = [
        cell(row, side, points, "match" if points == 257 else None)
        for row, line in game.result()["cells"].items()
        for side, points in enumerate(line)
        if points is not None
    ]
    keeper = Keeper(page, server.url).resume(evening(entries=cells))
    shoot()
    page.locator("main .slate-cell.open:has(.aim)").first.click()
    keeper.tap("8", "8")
    shoot()
    keeper.tap("Close")
    keeper.home()
    keeper.start("Ribs", "5", NAMES[:5]).tap(
        "Judge", "Q", "9", "K", "7", "K", "9", "J", "10", "Fold"
    )
    keeper.sheet.get_by_role("combobox", name="Bid", exact=True).select_option("6")
    shoot()
    page.close()
    return shots


def save(name: str, shots: list[Image.Image]) -> None:
    path = ROOT / "docs" / "images" / f"{name}.png"
    with_few_colours(side_by_side(shots)).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size:,} bytes")
    if path.stat().st_size > MOST_BYTES:
        sys.exit(f"That is more than {MOST_BYTES:,}.")


def with_few_colours(sheet: Image.Image) -> Image.Image:
    """A palette makes the file small. Its last colour is the transparent one."""
    small = sheet.convert("RGB").quantize(CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=200)
    small.putpalette(bytes(small.getpalette() or ()).ljust(3 * (CLEAR + 1), b"\xff"))
    small.paste(CLEAR, mask=ImageOps.invert(sheet.getchannel("A")))
    small.info["transparency"] = CLEAR
    return small


def main() -> None:
    positions: list[Callable[[], Any]] = [coiffeur, ribs]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder)).start(), launch(playwright)
        try:
            for position in positions:
                game = position()
                save(game.name, [picture(browser, server, game, size) for size in (DESKTOP, PHONE)])
            save("slate", slate_pictures(browser, server))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
