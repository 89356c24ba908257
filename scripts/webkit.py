"""Run the main flows in WebKit, the engine of Safari: `python scripts/webkit.py [FOLDER]`.

It needs Debian's `webkit2gtk-driver` and `xvfb`, and saves a picture of each flow in FOLDER.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import ImageGrab
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

import beiz

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from fixtures.room.servers import Server  # noqa: E402
from fixtures.room.table_client import Table, http  # noqa: E402
from fixtures.web.game_screen import SETTLED, SOME_MOVE  # noqa: E402

PATIENCE = 300  # seconds, since the first hint may wait for a compile
WINDOW = (360, 678)  # the browser's own bar takes some height, and needs more width
REDRAWN = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
NOTE_ERRORS = """if (!window.errors) {
  window.errors = [];
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
}"""
NAMED = """const [name] = arguments;
const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
return [...within.querySelectorAll('button, a, label')].find((one) => one.offsetWidth &&
  !one.disabled && (one.getAttribute('aria-label') ?? one.textContent).trim().startsWith(name));"""


class Phone:
    """A person at a small WebKit window, with a pointer and a keyboard."""

    def __init__(self, driver: WebKitGTK, server: Server) -> None:
        self.driver, self.server = driver, server
        self.run = driver.execute_script

    def until(self, condition: Callable[[], Any]) -> Any:
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, ignored_exceptions=REDRAWN)
        return wait.until(lambda _: condition())

    def open(self, path: str) -> None:
        self.driver.get("about:blank")
        self.driver.get(self.server.url + path)

    def find(self, selector: str) -> Any:
        script = f"{NOTE_ERRORS} return document.querySelector(arguments[0])"
        return self.until(lambda: self.run(script, selector))

    def reads(self, selector: str, text: str) -> None:
        self.until(lambda: text in self.find(selector).get_attribute("textContent"))

    def click(self, selector: str) -> None:
        self.until(lambda: self.find(selector).click() or True)

    def tap(self, *names: str) -> None:
        for name in names:
            self.until(lambda name=name: (one := self.run(NAMED, name)) and not one.click())

    def sit(self, table: Table, seat: int) -> None:
        self.open(f"/t/{table.id}#token={table.tokens[seat]}")
        self.find(".game")

    def make_move(self, action: str | None = None) -> None:
        """Tap out `action`, or any legal move. Cards overlap, so the keyboard plays them."""
        action = action or self.run(f"return ({SOME_MOVE})()")
        verb, *words = action.split()
        if verb == "declare" and not self.run("return document.querySelector('.offers')"):
            self.click(f'[data-row="{words[0]}"]')
        if verb != "declare" and len(words) == 2:
            if self.run("return document.querySelectorAll('.held').length > 2"):
                for rank in words:
                    self.find(f'.held[data-rank="{rank}"]:not(.picked)').send_keys(Keys.ENTER)
            self.click(f'.game [data-action^="{verb} "]')
        else:
            self.find(f'.game [data-action="{action}"]').send_keys(Keys.ENTER)

    def play_to_the_end(self) -> None:
        while (now := self.until(lambda: self.run(f"return ({SETTLED})()")))["phase"] != "over":
            self.make_move()
            self.until(lambda: self.find(".game").get_attribute("data-version") != now["version"])

    def check_page(self) -> None:
        assert not self.run("return window.errors"), self.run("return errors")
        assert self.run("return document.documentElement.scrollWidth <= innerWidth"), "too wide"


def ribs_from_the_front_page(phone: Phone) -> None:
    phone.open("/")
    phone.click("[aria-label=Ribs] button")
    phone.tap("Book", "Short game")
    phone.find(".game .held")
    phone.tap("Menu", "Table settings")
    Select(phone.find("dialog[open] select")).select_by_visible_text("No pauses")
    phone.tap("Close")
    phone.play_to_the_end()
    state = http.get(phone.driver.current_url.replace("/t/", "/api/tables/")).json()
    phone.find(".overlay-end .won")
    assert state["is_over"]


def coiffeur_with_a_hint(phone: Phone) -> None:
    rules = {"preset": "three", "rows": [{"id": "joker1", "contracts": ["bells", "obenabe"]}]}
    table = Table(phone.server, "coiffeur", people=[0], bots={1: "book", 2: "book"}, rules=rules)
    version = table.turn()["version"]
    phone.sit(table, 0)
    phone.tap("Hint")
    phone.find("[data-choice]")
    phone.tap("Make this move")
    phone.until(lambda: int(phone.find(".game").get_attribute("data-version")) > version)
    phone.play_to_the_end()
    best = max(table.state()["result"]["totals"])
    phone.reads(".overlay-end .won .figure", str(best))


def review(phone: Phone) -> None:
    game, book = beiz.new_game("ribs", players=7, seed=1), beiz.bot("book", seed=1)
    while not game.deals_finished:
        game.play(book.choose(game.view(game.to_act)))
    bots = dict.fromkeys(range(1, 7), "book")
    table = Table(phone.server, people=[0], bots=bots, practice={"record": game.record()})
    phone.sit(table, 0)
    phone.tap("Menu", "Review", "Summary")
    phone.click(".costliest button")
    phone.tap("All choices")
    phone.find("[data-choice]")
    phone.tap("Close", "Next move")


def friends(phone: Phone) -> None:
    table = Table(phone.server, people=[0], bots={2: "book", 3: "book"})
    phone.open(f"/t/{table.id}")
    phone.find(".joining input").send_keys("Vreni", Keys.ENTER)
    phone.find(".game .held")
    phone.tap("Chat")
    phone.find("dialog input").send_keys("Hoi zäme", Keys.ENTER)
    phone.reads(".chat-mine", "Hoi zäme")
    phone.tap("Close")
    phone.driver.refresh()
    phone.reads(".seat.own", "Vreni")


def lessons(phone: Phone) -> None:
    for name in ("ribs", "coiffeur"):
        moves = [each["move"] for each in http.get(f"{phone.server.url}/learn/{name}.json").json()]
        phone.open(f"/learn/lesson?game={name}")
        last = int(phone.find(".lesson-progress").get_attribute("aria-valuemax")) - 1
        for step in range(last):
            phone.find(f".lesson-note[data-step='{step}']")
            if phone.run("return document.querySelector('.lesson-next button')"):
                phone.click(".lesson-next button")
            else:
                phone.make_move(
                    moves[int(phone.until(lambda: phone.run(f"return ({SETTLED})()"))["version"])]
                )
        phone.reads(".lesson-next", "Play a real game")


def slate(phone: Phone) -> None:
    phone.open("/slate/")
    phone.tap("Coiffeur")
    for seat, name in enumerate(("Vreni", "Sepp", "Ruedi", "Heidi")):
        phone.find(f"[data-key='name {seat}']").send_keys(name)
    phone.tap("Start")
    for side, points in enumerate(("104", "28")):
        phone.click(f"main [data-key='bells {side}']")
        phone.tap(*points, "Declarer's points")
    phone.driver.refresh()
    phone.reads("main .totals td", "40")  # 10 full tens, times 4


FLOWS = (slate, friends, lessons, review, ribs_from_the_front_page, coiffeur_with_a_hint)


@contextmanager
def webkit() -> Iterator[tuple[WebKitGTK, str]]:
    """MiniBrowser, and the display of its own that it runs on."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as xvfb:
        assert xvfb.stdout
        display = f":{xvfb.stdout.readline().strip()}"
        options = WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        try:
            with WebKitGTK(
                options, WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            ) as driver:
                driver.set_window_size(*WINDOW)
                yield driver, display
        finally:
            xvfb.terminate()


def main() -> int:
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        sys.exit("This needs: apt-get install webkit2gtk-driver xvfb")
    pictures = Path(sys.argv[1]) if len(sys.argv) > 1 else None
    failed = 0
    with tempfile.TemporaryDirectory() as folder, webkit() as (driver, display):
        server = Server(Path(folder)).start()
        size = driver.get_window_size().values()
        inside = driver.execute_script("return `${innerWidth} x ${innerHeight}`")
        print(f"WebKitGTK {driver.capabilities['browserVersion']}, {inside}", flush=True)
        try:
            for flow in FLOWS:
                phone, start = Phone(driver, server), time.monotonic()
                try:
                    flow(phone)
                    phone.check_page()
                    print(
                        f"{flow.__name__}: passed in {time.monotonic() - start:.0f} s", flush=True
                    )
                except Exception:
                    failed += 1
                    print(f"{flow.__name__}: failed\n{traceback.format_exc()}", flush=True)
                if pictures:
                    # The driver's own screenshots can hang.
                    ImageGrab.grab((0, 0, *size), xdisplay=display).save(
                        pictures / f"{flow.__name__}.png"
                    )
        finally:
            server.stop()
    print(f"{len(FLOWS) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
