"""Running the coach's jobs: the limits on waiting, and the errors that a client sees."""

from collections.abc import Callable

from beiz.games.errors import N_, BeizError
from beiz.room import logs
from beiz.room.coach import jobs
from beiz.room.http.errors import ApiError, too_fast
from beiz.room.workers.job_queue import JobKind, JobQueue
from beiz.room.workers.process import JobFailed

# Both count the jobs of one kind.
MAX_PENDING = 32
MAX_PENDING_PER_CLIENT = 10  # a full table behind one router


async def ask_coach(
    queue: JobQueue, kind: JobKind, client: str, job: Callable[..., object], *arguments: object
) -> bytes:
    """What `job` returns, as JSON. Raises its BeizError, or an ApiError if busy or broken."""
    pending = queue.pending(kind)
    if pending.of(client) >= MAX_PENDING_PER_CLIENT:
        raise too_fast()
    if pending.total >= MAX_PENDING:
        raise ApiError(503, "coach-busy", N_("The coach is busy. Try again in a moment."))
    try:
        answer = await queue.run(kind, jobs.answer, job, *arguments, client=client)
    except TimeoutError:
        logs.warning("coach hung", call=job.__name__)
    except JobFailed as error:
        logs.warning("coach failed", call=job.__name__, error=str(error))
    else:
        if isinstance(answer, BeizError):
            raise answer
        return answer
    raise ApiError(500, "coach-failed", N_("The coach failed. The server's log says why."))
