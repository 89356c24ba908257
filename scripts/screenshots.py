"""Make the docs' pictures of both games and of the slate, in a real browser.

Run it with the development environment's Python: `python scripts/screenshots.py`.
"""

import io
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, sync_playwright

import beiz

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from fixtures.browsers import PHONE, launch  # noqa: E402
from fixtures.screens import make_move, played  # noqa: E402
from fixtures.servers import Server  # noqa: E402
from fixtures.slates import NAMES, Keeper, cell, evening  # noqa: E402
from fixtures.tables import Table  # noqa: E402

DESKTOP = {"width": 1120, "height": 700}
SHARPNESS = 1.25
GAP, CORNER = 24, 14
MOST_BYTES = 300_000


def coiffeur() -> Any:
    """Late in a game for three, with a full hand and the last card of a trick to play."""

    def is_telling(game: Any) -> bool:
        view = game.view(0)
        on_the_felt = (view["deal"]["trick"] or {}).get("cards", [])
        choice = 1 < len(view["legal_actions"]) < 7
        return (
            game.deals_finished > 21 and choice and len(on_the_felt) == 2 and len(view["hand"]) > 9
        )

    return played(beiz.new_game("coiffeur", seed=5), is_telling)


def ribs() -> Any:
    """Eight players, just before the pair that completes a bid with safe and beaten pairs."""

    def is_telling(game: Any) -> bool:
        if game.to_act != 0 or game.deals_finished < 4 or game.view(0)["deal"]["tricks"]:
            return False
        after = game.copy()
        after.play(next_move(game))
        return any(
            trick["outcome"] == "made" and "safe" in trick["fates"]
            for trick in after.view(0)["deal"]["tricks"]
        )

    return played(beiz.new_game("ribs", players=8, seed=5, target=50), is_telling)


def next_move(game: Any) -> str:
    return beiz.bot("book", seed=1).choose(game.view(0))


def picture(browser: Browser, server: Server, game: Any, size: dict[str, int]) -> Image.Image:
    bots = dict.fromkeys(range(1, game.players), "book")
    table = Table(server, game.name, bots=bots, practice={"record": game.record()})
    table.join(0, "Vreni")
    page = browser.new_page(viewport=size, device_scale_factor=SHARPNESS, reduced_motion="reduce")
    page.clock.install(time=0)
    page.goto(f"{server.url}/t/{table.id}#token={table.tokens[0]}")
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
    page.locator("main .kept-cell.open:has(.aim)").first.click()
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
    side_by_side(shots).quantize(256).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size:,} bytes")
    if path.stat().st_size > MOST_BYTES:
        sys.exit(f"That is more than {MOST_BYTES:,}.")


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
