import json

import pytest

from beiz.games.errors import BadRecord
from beiz.room.coach import jobs


def test_a_record_that_is_too_long_is_refused_before_any_deal_is_replayed():
    record = {"format": 1, "game": "ribs", "first_dealer": 0, "deals": ["no deal"] * 1000}
    with pytest.raises(BadRecord, match="at most 300 deals"):
        jobs.outline(json.dumps(record).encode())
