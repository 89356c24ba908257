"""Playing a seat at a live table, through lost connections and restarts of the server."""

import json
import time
from collections.abc import Callable
from contextlib import suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from beiz.games.errors import BeizError, quoted
from beiz.games.interfaces import Json
from beiz.i18n import _
from beiz.lab.arena.entrants import BotFailed
from beiz.lab.arena.live_bot import LiveBot
from beiz.lab.connect.remote_table import Refused, RemoteTable, Unreachable, refusal

_RETRY_SECONDS = (0.5, 1, 2, 5)
_FINAL_STATUSES = (401, 403, 404, 422)  # after these, the HTTP reference says not to reconnect
_PAUSE_SECONDS = 0.5  # before a move at pace 1, so that people can follow


class Session:
    """A bot in its seat. `say` gets a line for each thing that its owner should know."""

    def __init__(
        self, table: RemoteTable, bot: LiveBot, say: Callable[[str], None], *, stay: bool
    ) -> None:
        self.table, self._bot, self._say, self._stay = table, bot, say, stay
        self._failures = 0
        self._chosen: tuple[tuple[str, int], str] | None = None
        self._announced: str | None = None

    def play(self) -> None:
        """Play to the end of the game, or with `stay` for as long as there are rematches."""
        while True:
            try:
                with self.table.events() as socket:
                    socket.send(json.dumps({"token": self.table.token}))
                    if (rematch := self._play_game(socket)) is None:
                        return
                    self.table = self.table.rematch(rematch)
            except Refused as refused:
                if not refused.is_passing:
                    raise
                self._wait_to_retry()
            except (Unreachable, WebSocketException, OSError):
                self._wait_to_retry()

    def leave(self) -> None:
        """Free the seat before the start, or else let the room's bot stand in for the others."""
        with suppress(BeizError):
            if self.table.ask("GET")["table"]["started"]:
                self.table.ask("PATCH", "/seats/me", {"stand_in": True})
                self._say(_("The room's bot stands in. The same command takes the seat back."))
            else:
                self.table.ask("DELETE", "/seats/me")

    def _play_game(self, socket: ClientConnection) -> str | None:
        """Returns the id of the rematch to go on to."""
        state = _updated({}, socket)
        if self._failures:
            self._say(_("Connected again."))
        self._failures = 0
        while True:
            if not state["is_over"]:
                self._respond(state)
            else:
                self._announce(state)
                if state["table"]["rematch"] or not self._stay:
                    rematch: str | None = state["table"]["rematch"]
                    return rematch
            state = _updated(state, socket)

    def _respond(self, state: Json) -> None:
        table, seat = state["table"], state["seat"]
        vote = table["vote"]
        if table["seats"][seat]["stand_in"]:
            self._try("PATCH", "/seats/me", {"stand_in": False})
        elif vote and seat in vote["waiting"]:
            # People decide among themselves; only its own seat the bot does not give up.
            self._try("POST", f"/votes/{vote['id']}", {"agree": vote["seat"] != seat})
        elif not (table["paused_by"] is not None or (vote and vote["kind"] == "take-back")):
            self._move(state)

    def _move(self, state: Json) -> None:
        if not state["legal_actions"]:
            return
        turn = (self.table.id, state["version"])
        if self._chosen is None or self._chosen[0] != turn:  # a move that is sent again is the same
            ready_at = time.monotonic() + _PAUSE_SECONDS * state["table"]["pace"]
            self._chosen = turn, self._bot.choose(state["view"])
            time.sleep(max(0, ready_at - time.monotonic()))
        action = self._chosen[1]
        if not isinstance(action, str):
            raise self._illegal(action, "An action is a text.")
        try:
            self._try("POST", "/actions", {"action": action, "version": state["version"]})
        except Refused as refused:
            if refused.status in (413, 422):
                raise self._illegal(action, refused.params["detail"]) from None
            raise

    def _illegal(self, action: object, cause: str) -> BotFailed:
        template = "{name} chose {action}: {cause}"
        return BotFailed(template, name=self._bot.name, action=quoted(action), cause=cause)

    def _try(self, method: str, path: str, body: Json) -> None:
        try:
            self.table.ask(method, path, body)
        except Refused as refused:
            if refused.status != 409:  # the table has moved on, and its next state is on the way
                raise

    def _announce(self, state: Json) -> None:
        if self._announced != self.table.id:
            self._announced = self.table.id
            totals = state["result"]["totals"]
            self._say(
                _(
                    "The game is over. The totals are {totals}, and the bot's is {own}.",
                    totals=", ".join(map(str, totals)),
                    own=totals[state["seat"] % len(totals)],
                )
            )

    def _wait_to_retry(self) -> None:
        if not self._failures:
            self._say(_("The connection is lost. Trying again until it is back…"))
        time.sleep(_RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS) - 1)])
        self._failures += 1


def _updated(state: Json, socket: ClientConnection) -> Json:
    """Wait for a change, and take all that has come meanwhile, so that no old state is answered."""
    new = state
    while True:
        try:
            message = json.loads(socket.recv(None if new is state else 0))
        except TimeoutError:
            return new
        if "error" in message:
            with suppress(WebSocketException):
                socket.recv()  # the close code that follows holds the status
            status = (socket.close_code or 0) - 4000
            raise refusal(status if status in _FINAL_STATUSES else 503, message["error"])
        if "table" in message:
            new = new | message
