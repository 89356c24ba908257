import asyncio

from beiz.room.coach import jobs
from beiz.room.coach.service import MAX_PENDING, MAX_PENDING_PER_CLIENT, ask_coach
from beiz.room.workers.job_queue import JobKind, JobQueue
from beiz.room.workers.process import JobFailed


class SlowProcess:
    def __init__(self):
        self.may_answer = asyncio.Event()

    async def run(self, _answer, _call, fails):
        await self.may_answer.wait()
        if fails:
            raise JobFailed("it died")
        return b"{}"


def statuses(*rounds):
    """Each round is a list of (client, fails), all asked before the process answers any."""

    async def ask():
        process, found = SlowProcess(), []
        queue = JobQueue(1, lambda _niceness: process)
        for askers in rounds:
            process.may_answer.clear()
            asked = [
                ask_coach(queue, JobKind.REVIEW, client, jobs.club, fails)
                for client, fails in askers
            ]
            answers = asyncio.gather(*asked, return_exceptions=True)
            await asyncio.sleep(0)
            process.may_answer.set()
            found += [getattr(each, "status", 200) for each in await answers]
        return found

    return asyncio.run(ask())


def test_one_client_cannot_fill_the_queue():
    asked = [("a", False)] * (MAX_PENDING_PER_CLIENT + 1) + [("b", False)]
    assert statuses(asked) == [200] * MAX_PENDING_PER_CLIENT + [429, 200]


def test_a_full_queue_refuses_and_failures_free_their_places():
    crowd = [(str(client), True) for client in range(MAX_PENDING + 1)]
    assert statuses(crowd, [("0", False)]) == [500] * MAX_PENDING + [503, 200]
