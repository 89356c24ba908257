"""What the routes of clubs share on one node."""

from beiz.room.clubs.cache import AnswerCache
from beiz.room.clubs.changes import duplicates
from beiz.room.clubs.changes.reporting import hear_online_result
from beiz.room.clubs.followers import POLL_SECONDS, Followers
from beiz.room.room import Room


class ClubService:
    """Make it before the room starts to run."""

    def __init__(self, room: Room) -> None:
        self.answers = AnswerCache()
        self.followers = Followers(room.database)
        room.periodic_jobs.append((POLL_SECONDS, self.followers.poll))
        room.tables.registry.result_hooks.append(hear_online_result)
        room.tables.secrecy.rules[duplicates.KIND] = duplicates.may_look
