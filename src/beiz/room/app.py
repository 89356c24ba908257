"""The web application: which routes there are, behind which guard."""

from importlib import import_module
from importlib.util import find_spec

from fastapi import FastAPI

from beiz import __version__
from beiz.room.guard import Guard
from beiz.room.refusals import answer_refusals
from beiz.room.room import Room
from beiz.room.routes.bodies import Refused
from beiz.room.routes.pages import pages

# Modules of this package that have a `router`. They are tried in order, so moves come first.
ROUTERS = (
    "routes.play",
    "routes.events",
    "routes.hosting",
    "routes.foyer",
    "routes.sheets",
    "slates.routes",
    "coaching.routes",
)


def create_app(room: Room) -> FastAPI:
    app = FastAPI(
        title="Beiz",
        version=__version__,
        lifespan=lambda _app: room.running(),
        responses={"default": {"model": Refused, "description": "A refusal"}},
        # Their pages load scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # It would record the text of errors, which might quote a hand.
        telemetry={"logs": False},
    )
    app.state.room = room
    for name in ROUTERS:
        if _exists(f"beiz.room.{name}"):
            app.include_router(import_module(f"beiz.room.{name}").router)
    app.router.default = pages()
    answer_refusals(app)
    app.add_middleware(Guard, room=room)
    return app


def _exists(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:
        return False
