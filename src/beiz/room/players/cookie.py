"""A second copy of a device's token, for when the browser clears what its scripts have stored.

Safari does so after seven days without a visit, but spares a cookie that the server has set. The
cookie is sent to one path, which only hands the token back to our own pages. It authorises no
request, so there is nothing for another site to forge.
"""

from fastapi import Request, Response

from beiz.room.settings import DAY, Settings

PATH = "/api/me/cookie"
LIFETIME_SECONDS = 400 * DAY  # the most that browsers allow. A visit renews it


def remember(token: str | None, request: Request, response: Response, settings: Settings) -> None:
    """Sets the cookie, or for None removes it."""
    # On a LAN's plain HTTP, a browser would refuse a Secure cookie.
    is_https = request.url.scheme == "https" or settings.public_url.rstrip("/") == (
        f"https://{request.url.netloc}"
    )
    response.set_cookie(
        _name(request),
        token or "",
        max_age=LIFETIME_SECONDS if token else 0,
        path=PATH,
        secure=is_https,
        httponly=True,
        samesite="strict",
    )


def remembered(request: Request) -> str | None:
    return request.cookies.get(_name(request))


def _name(request: Request) -> str:
    """Rooms on two ports of one host share their cookies, and must not replace each other's."""
    port = request.headers.get("host", "").rpartition(":")[2]
    return f"beiz-{port}" if port.isascii() and port.isdigit() else "beiz"
