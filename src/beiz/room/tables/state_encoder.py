"""Writing a table's states as JSON, without writing again what they have in common.

Most of a state is the same for all seats, and stays the same for a whole deal.
"""

from pydantic_core import to_json

from beiz.games.interfaces import Json

_OF_THE_VIEW = ("rules", "standing", "previous", "deal")
_OF_THE_STATE = ("result", "table")
_OF_ONE_MOVE = ("deal", "table")


class StateEncoder:
    """Knows a part by its identity, so no part may be changed in place."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[object, bytes]] = {}

    def encode(self, state: Json) -> str:
        """Takes `state` apart."""
        view = self._opened(dict(state.pop("view")), _OF_THE_VIEW)
        return b"".join([*self._opened(state, _OF_THE_STATE), b',"view":', *view, b"}}"]).decode()

    def forget_move(self) -> None:
        """Frees the parts that the next move replaces."""
        for name in _OF_ONE_MOVE:
            self._last.pop(name, None)

    def _opened(self, fields: Json, shared: tuple[str, ...]) -> list[bytes]:
        """The pieces of a JSON object, without its closing brace."""
        pieces = []
        for name in shared:
            value, last = fields.pop(name), self._last.get(name)
            if last is None or last[0] is not value:
                self._last[name] = last = value, b',"%s":%s' % (name.encode(), to_json(value))
            pieces.append(last[1])
        return [to_json(fields)[:-1], *pieces]
