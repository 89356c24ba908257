"""The web application: its routes, error handlers and middleware."""

from fastapi import FastAPI

from beiz import __version__
from beiz.room.clubs import personal_data as club_data
from beiz.room.clubs import routes as clubs
from beiz.room.clubs.service import ClubService
from beiz.room.coach import routes as coach
from beiz.room.daily import personal_data as daily_data
from beiz.room.daily import routes as daily
from beiz.room.daily.service import DailyService
from beiz.room.daily.store import remove_attempts
from beiz.room.http.errors import add_error_handlers
from beiz.room.http.middleware import LimitsMiddleware
from beiz.room.http.schemas import Refused
from beiz.room.meta import routes as meta
from beiz.room.notifications import routes as notifications
from beiz.room.notifications import store as push_data
from beiz.room.notifications.service import NotificationService
from beiz.room.pages.routes import pages
from beiz.room.players import routes as players
from beiz.room.players.personal_data import PersonalData
from beiz.room.practice import personal_data as practice_data
from beiz.room.practice import routes as practice
from beiz.room.room import Room
from beiz.room.slates import routes as slates
from beiz.room.slates import sheet_routes
from beiz.room.tables import routes as tables
from beiz.room.tables.routes.move_shortcut import MoveShortcut

# They are tried in order, so tables come first.
ROUTERS = (
    *tables.ROUTERS,
    meta.router,
    sheet_routes.router,
    slates.router,
    coach.router,
    *players.ROUTERS,
    notifications.router,
    *clubs.ROUTERS,
    daily.router,
    practice.router,
)
# What features store about players, besides their seats and results.
PERSONAL_DATA: tuple[PersonalData, ...] = (
    # Subscriptions belong to devices, so they go and move with those.
    PersonalData("notifications", push_data.export, lambda *_: None, lambda *_: None),
    PersonalData("clubs", club_data.export, club_data.erase, club_data.merge),
    PersonalData("daily", daily_data.export, remove_attempts, daily_data.merge),
    PersonalData("practice", practice_data.export, practice_data.erase, practice_data.merge),
)


def create_app(room: Room) -> FastAPI:
    app = FastAPI(
        title="Beiz",
        version=__version__,
        lifespan=lambda _app: room.running(),
        responses={"default": {"model": Refused, "description": "A refusal"}},
        # FastAPI's documentation pages load scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        # Telemetry would record the text of errors, which might quote a hand.
        telemetry={"logs": False},
    )
    app.state.room = room
    app.state.clubs = ClubService(room)
    app.state.daily = DailyService(room)
    app.state.notifications = NotificationService(room)
    app.state.personal_data = PERSONAL_DATA
    for router in ROUTERS:
        app.include_router(router)
    app.router.default = pages()
    add_error_handlers(app)
    app.add_middleware(MoveShortcut, room)
    app.add_middleware(
        LimitsMiddleware, room.settings, room.rate_limiter, room.clients, room.unsent, room.metrics
    )
    return app
