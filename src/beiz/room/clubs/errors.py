"""The refusals that several parts of clubs share."""

from beiz.games.errors import N_
from beiz.room.http.errors import ApiError


def not_found() -> ApiError:
    return ApiError(404, "not-found", N_("This does not exist, or no longer. Check the link."))


def not_a_member() -> ApiError:
    template = N_("This club is private. Ask an organiser for your personal link.")
    return ApiError(403, "not-a-member", template)


def not_an_organiser() -> ApiError:
    return ApiError(403, "not-an-organiser", N_("Only an organiser of this club can do that."))


def not_on_roster() -> ApiError:
    return ApiError(422, "not-on-roster", N_("One of these people is not on the club's roster."))


def named_twice(name: str | None) -> ApiError:
    return ApiError(422, "named-twice", N_("{name} would play twice at once."), name=name or "?")


def has_result(table: int) -> ApiError:
    template = N_("Table {table} has a result. Take that away first.")
    return ApiError(409, "has-result", template, table=table)


def stale() -> ApiError:
    template = N_("Somebody else has changed this meanwhile. Look at it, then try again.")
    return ApiError(409, "stale", template)


def check_limit(count: int, limit: int, template: str) -> None:
    """Raises 409 if `count` is past the limit. `template` has a place for `{limit}`."""
    if count > limit:
        raise ApiError(409, "too-many", template, limit=limit)
