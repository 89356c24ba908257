import asyncio

from beiz.room.coach import jobs
from beiz.room.workers.job_queue import EACH_CLIENT, LONGEST_QUEUE, Lane
from beiz.room.workers.process import EngineFailed


class SlowEngine:
    def __init__(self):
        self.may_answer = asyncio.Event()

    async def run(self, _answer, _call, fails):
        await self.may_answer.wait()
        if fails:
            raise EngineFailed("it died")
        return b"{}"


def statuses(*rounds):
    """Each round is a list of (client, fails), all asked before the engine answers any."""

    async def ask():
        lane, found = Lane(engine := SlowEngine()), []
        for askers in rounds:
            engine.may_answer.clear()
            asked = [lane.run(client, jobs.club, fails) for client, fails in askers]
            answers = asyncio.gather(*asked, return_exceptions=True)
            await asyncio.sleep(0)
            engine.may_answer.set()
            found += [getattr(each, "status", 200) for each in await answers]
        return found

    return asyncio.run(ask())


def test_one_client_cannot_fill_the_queue():
    asked = [("a", False)] * (EACH_CLIENT + 1) + [("b", False)]
    assert statuses(asked) == [200] * EACH_CLIENT + [429, 200]


def test_a_full_queue_refuses_and_failures_free_their_places():
    crowd = [(str(client), True) for client in range(LONGEST_QUEUE + 1)]
    assert statuses(crowd, [("0", False)]) == [500] * LONGEST_QUEUE + [503, 200]
