import asyncio

import pytest

from beiz.room.clubs import cache
from beiz.room.clubs.cache import AnswerCache


def answers_to(*requests):
    """Each answer is the number of answers made so far. The key "fails" fails the first time."""
    made = []

    async def ask_all():
        answers, given = AnswerCache(), []
        for key, revision in requests:

            async def make(key=key):
                made.append(key)
                if made == ["fails"]:
                    raise ValueError
                return b"%d" % len(made)

            twice = (answers.get(key, revision, make) for _ in range(2))
            first, second = await asyncio.gather(*twice, return_exceptions=True)
            assert first == second
            given.append(None if isinstance(first, ValueError) else int(first))
        return given

    return asyncio.run(ask_all())


def test_an_answer_is_made_once_for_each_revision():
    assert answers_to(("a", 1), ("a", 1), ("a", 2), ("a", 1), ("b", 2)) == [1, 1, 2, 2, 3]


def test_a_failure_is_not_kept():
    assert answers_to(("fails", 1), ("fails", 1)) == [None, 2]


@pytest.mark.parametrize("limit", ["MOST_ANSWERS", "MOST_BYTES"])
def test_past_a_limit_the_least_used_answer_goes(monkeypatch, limit):
    monkeypatch.setattr(cache, limit, 2)
    assert answers_to(*((key, 1) for key in "abacab")) == [1, 2, 1, 3, 1, 4]
