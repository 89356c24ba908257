"""A notice as the JSON that the service worker shows."""

from pydantic_core import to_json

from beiz.i18n import _, set_language
from beiz.room.outbox import Notice

LONGEST_BODY = 300  # characters, which keeps a message below the services' 4 KB


def message_json(notice: Notice, topic: str, language: str) -> bytes:
    """Sets the language, so call it in a context of its own."""
    set_language(language)
    params = dict(notice.params)
    if "game" in params:
        params["game"] = _(str(params["game"]).capitalize())
    title, body = _(notice.title, **params), _(notice.body, **params)[:LONGEST_BODY]
    return to_json({"title": title, "body": body, "url": notice.path, "tag": topic})
