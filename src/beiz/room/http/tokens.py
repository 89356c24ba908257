"""Authentication: secret tokens and their hashes, and the random ids and codes that name things."""

import hashlib
import hmac
import re
import secrets
import string

ID_LETTERS = string.ascii_letters + string.digits
ID_LENGTH = 12
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that reads like another
CODE_LENGTH = 6
_ID = re.compile(f"[{ID_LETTERS}]{{{ID_LENGTH}}}")
_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")


def new_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """The code that a person meant, whatever their case and spacing."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if _CODE.fullmatch(code) else None


def new_token() -> str:
    return secrets.token_hex(24)


def derive(secret: str, purpose: str) -> str:
    """A token that is the same each time, and random to anyone who lacks either part."""
    return hmac.new(secret.encode(), purpose.encode(), "sha256").hexdigest()[:48]


def digest(token: str) -> str:
    """What is stored in a token's place. Tokens are long and random, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def same(token: str, expected: str) -> bool:
    """Compares in a time that tells nothing of `expected`."""
    return digest(token) == digest(expected)


def creator(client: str) -> str:
    """What is stored of a client's address, to count the tables and slates that it has made."""
    return digest(client)[:16]
