"""The codes in personal links and on table cards, and the ids that make a retry harmless."""

from beiz.room.clubs.model import Club, Member
from beiz.room.http import tokens

CODE_LENGTH = 24  # 96 bits, which keeps a QR code small
ORGANISER = "organiser"


def member_code(club: Club, member: Member) -> str:
    return _code(club, member.id, member.link)


def organiser_code(club: Club) -> str | None:
    return club.organiser_link and _code(club, ORGANISER, club.organiser_link)


def card_code(club: Club, table: str) -> str:
    return _code(club, "card", table)


def subject_of(code: str) -> str:
    """The member's id, or ORGANISER, that a link's code names, whether or not it is true."""
    return code.partition("-")[0]


def matches(given: str, code: str | None) -> bool:
    return code is not None and tokens.same(given, code)


def id_for(key: str | None, *purpose: object) -> str:
    """A new id, which is the same again for the same key and purpose."""
    return tokens.derive(key, repr(purpose))[: tokens.ID_LENGTH] if key else tokens.new_id()


def _code(club: Club, subject: str, salt: str) -> str:
    return f"{subject}-{tokens.derive(club.secret, f'{subject} {salt}')[:CODE_LENGTH]}"
