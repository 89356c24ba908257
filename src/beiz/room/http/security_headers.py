"""The Content-Security-Policy and the other headers that every answer gets."""

import re

PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
API_POLICY = "default-src 'none'; frame-ancestors 'none'"
HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")


def security_headers(path: str, host: str) -> list[tuple[bytes, bytes]]:
    if path.startswith("/api/"):
        policy, caching = API_POLICY, b"no-store"
    else:
        # Safari before 15.4 does not count a page's own WebSockets as 'self'.
        sockets = f" ws://{host} wss://{host}" if PLAIN_HOST.fullmatch(host) else ""
        policy, caching = PAGE_POLICY + sockets, b"no-cache"
    return [*HEADERS, (b"content-security-policy", policy.encode()), (b"cache-control", caching)]
