"""The Web Push protocol: keys, encrypting and signing a message, and posting it.

Its libraries take long to import, so `service.py` loads this module on first use.
"""

import time
from enum import Enum, auto
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode
from pywebpush import WebPusher

from beiz.room.notifications.model import Subscription

POST_SECONDS, CONNECT_SECONDS = 10, 5
SIGNATURE_SECONDS = 12 * 3600  # services take a day at most, by their own clocks
AUTH_BYTES, POINT_BYTES = 16, 65


class Outcome(Enum):
    SENT = auto()
    GONE = auto()  # the subscription has ended
    BUSY = auto()  # it has surely not arrived, and another try may do
    FAILED = auto()  # it was refused, or may have arrived


class Post(NamedTuple):
    endpoint: str
    headers: dict[str, str]
    body: bytes


def new_key() -> tuple[str, str]:
    """The public and the private half of a signing key."""
    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return b64urlencode(public), b64urlencode(key.private_numbers().private_value.to_bytes(32))


def are_keys(p256dh: str, auth: str) -> bool:
    """Whether a message can be encrypted to these."""
    try:
        point = b64urldecode(p256dh.encode())
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return (len(point), len(b64urldecode(auth.encode()))) == (POINT_BYTES, AUTH_BYTES)
    except ValueError:
        return False


def sealed(to: Subscription, private_key: str, message: bytes, topic: str, seconds: float) -> Post:
    """A service keeps the message for `seconds`, and only the latest of each `topic`."""
    browser = {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
    address = urlsplit(to.endpoint)
    signer = Vapid.from_raw(private_key.encode())
    signer.conf["no-strict"] = True  # its pattern for `sub` refuses some host names
    claims = {
        "aud": f"{address.scheme}://{address.netloc}",
        "sub": f"https://{to.site}",
        "exp": int(time.time()) + SIGNATURE_SECONDS,
    }
    headers = {"Content-Encoding": "aes128gcm", "TTL": str(int(seconds)), "Topic": topic}
    body = WebPusher(browser).encode(message)["body"]
    return Post(to.endpoint, headers | signer.sign(claims), body)


async def post(request: Post) -> tuple[Outcome, str]:
    """Returns the outcome, and its reason for the log.

    pywebpush's own `send` would follow redirects, and read an answer of any length.
    """
    timeout = aiohttp.ClientTimeout(total=POST_SECONDS, connect=CONNECT_SECONDS)
    try:
        async with aiohttp.request(
            "POST",
            request.endpoint,
            data=request.body,
            headers=request.headers,
            allow_redirects=False,
            timeout=timeout,
        ) as answer:
            return _outcome(answer.status), str(answer.status)
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
        return Outcome.BUSY, type(error).__name__
    except (aiohttp.ClientError, TimeoutError) as error:
        return Outcome.FAILED, type(error).__name__


def _outcome(status: int) -> Outcome:
    if 200 <= status < 300:
        return Outcome.SENT
    if status in (404, 410):
        return Outcome.GONE
    return Outcome.BUSY if status == 429 or status >= 500 else Outcome.FAILED
