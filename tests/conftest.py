import gzip
import json
import os
from pathlib import Path

import pytest
from fixtures.paths import ROOT
from hypothesis import settings

pytest_plugins = [
    "fixtures.seeds",
    "fixtures.room.servers",
    "fixtures.web.browsers",
    "fixtures.web.game_screen",
    "fixtures.room.databases",
    "fixtures.room.push_service",
    "fixtures.coach.compiled",
]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_deals_file():
    """2,000 deals that people played. They have no licence, so they live outside the project."""
    default = ROOT.parent / "shared" / "data" / "swisslos-2000.jsonl.gz"
    path = Path(os.environ.get("BEIZ_REAL_DEALS", default))
    if not path.exists():
        pytest.skip("the Swisslos deals may not be redistributed; name a copy in BEIZ_REAL_DEALS")
    return path


@pytest.fixture(scope="session")
def real_deals(real_deals_file):
    with gzip.open(real_deals_file, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
