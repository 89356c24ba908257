"""The routes of the client's pages, files and texts."""

from functools import cache, partial
from pathlib import Path

from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from beiz.i18n import LANGUAGES, catalogue_json
from beiz.room.http.asset_version import CACHE_FOREVER, asset_version
from beiz.room.http.assets import WEB, Asset, AssetFiles
from beiz.room.pages.lessons import lesson


def pages(folder: Path = WEB) -> ASGIApp:
    """The app that answers every request that no API route matches."""
    files = AssetFiles(directory=folder, html=True)

    async def page(name: str, request: Request) -> Response:
        return await files.get_response(name, request.scope)

    async def versioned_file(request: Request) -> Response:
        """A page from before an upgrade gets the current files, but must not cache them."""
        if "language" in request.path_params:
            response = await run_in_threadpool(_texts, request)
        else:
            response = await page(request.path_params["name"], request)
        if request.path_params["edition"] == asset_version(folder):
            response.headers["Cache-Control"] = CACHE_FOREVER
        return response

    routes = [
        Route("/edition/{edition}/locales/{language}.json", versioned_file),
        Route("/edition/{edition}/{name:path}", versioned_file),
        Route("/t/{table_id}", partial(page, "table.html")),
        Route("/t/{table_id}/review", partial(page, "review.html")),
        Route("/learn/{game}.json", lesson),
        Route("/locales/{language}.json", _texts),
        Route("/static/locales/{language}.json", _texts),
        Route("/favicon.ico", lambda _: RedirectResponse("/static/icons/icon-192.png")),
        Mount("/static", files),
        Mount("/", files),
    ]
    router = Router(routes)

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["path"].startswith("/api/"):
            raise HTTPException(404)
        else:
            await router(scope, receive, send)

    return answer


def _texts(request: Request) -> Response:
    language = request.path_params["language"]
    if language not in LANGUAGES:
        raise HTTPException(404)
    return _catalogue(language).response(request.scope)


@cache
def _catalogue(language: str) -> Asset:
    return Asset.of(to_json(catalogue_json(language, terminal=False)), "application/json")
