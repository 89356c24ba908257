import pytest

from beiz.room.db import sole_server as module
from beiz.room.db.engines import BadDatabase, open_engine
from beiz.room.db.sole_server import sole_server


def test_a_second_server_is_refused_under_any_name_until_the_first_has_gone(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "WAIT_SECONDS", 0)
    monkeypatch.chdir(tmp_path)
    first, second = open_engine(f"sqlite:///{tmp_path}/a.db"), open_engine("sqlite:///a.db")
    with sole_server(first), pytest.raises(BadDatabase, match="Another Beiz"), sole_server(second):
        pass
    with sole_server(second), sole_server(open_engine("sqlite:///b.db")):
        pass
