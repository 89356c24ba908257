"""The web application: which routes there are, behind which guard."""

from fastapi import FastAPI

from beiz import __version__
from beiz.room.coach import routes as coaching
from beiz.room.http.errors import answer_refusals
from beiz.room.http.middleware import Guard
from beiz.room.meta import routes as foyer
from beiz.room.pages.routes import pages
from beiz.room.room import Room
from beiz.room.slates import routes as slates
from beiz.room.slates import sheet_routes
from beiz.room.tables.routes import lobby, play, websocket
from beiz.room.tables.routes.schemas import Refused

# They are tried in order, so moves come first.
ROUTES = (play, websocket, lobby, foyer, sheet_routes, slates, coaching)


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
    for routes in ROUTES:
        app.include_router(routes.router)
    app.router.default = pages()
    answer_refusals(app)
    app.add_middleware(Guard, room=room)
    return app
