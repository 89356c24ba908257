"""The client's files and texts, compressed, each with a validator."""

import hashlib
import mimetypes
from functools import cache, partial
from pathlib import Path

from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

import beiz
from beiz.room.routes.lessons import lesson
from beiz.words import LANGUAGES, catalogue_json

WEB = Path(beiz.__file__).parent / "web"
# Windows takes these from its registry, which often has them wrong; a browser then runs no module.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class _Files(StaticFiles):
    """Also finds NAME.html under NAME."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            return await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404:
                raise
            return await super().get_response(f"{path}.html", scope)


def pages(folder: Path = WEB) -> ASGIApp:
    """Answers whatever no route has claimed."""
    for suffix, media_type in TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = _Files(directory=folder, html=True)

    async def page(name: str, request: Request) -> Response:
        return await files.get_response(name, request.scope)

    routes = [
        Route("/t/{table_id}", partial(page, "table.html")),
        Route("/t/{table_id}/review", partial(page, "review.html")),
        Route("/learn/{game}.json", lesson),
        Route("/locales/{language}.json", _texts),
        Route("/static/locales/{language}.json", _texts),
        Route("/favicon.ico", lambda _: RedirectResponse("/static/icons/icon-192.png")),
        Mount("/static", files),
        Mount("/", files),
    ]
    compressed = GZipMiddleware(Router(routes), compresslevel=6)

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["path"].startswith("/api/"):
            raise HTTPException(404)
        else:
            await compressed(scope, receive, send)

    return answer


def _texts(request: Request) -> Response:
    language = request.path_params["language"]
    if language not in LANGUAGES:
        raise HTTPException(404)
    body, validator = _catalogue(language)
    if validator in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"ETag": validator})
    return Response(body, headers={"ETag": validator}, media_type="application/json")


@cache
def _catalogue(language: str) -> tuple[bytes, str]:
    body = to_json(catalogue_json(language))
    return body, f'"{hashlib.sha256(body).hexdigest()[:20]}"'
