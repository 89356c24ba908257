import pytest
from fixtures.room.table_client import Table

from beiz.cli import backup, restore
from beiz.games.errors import BeizError


def test_a_serving_room_is_backed_up_and_restored_elsewhere(server, tmp_path, capsys):
    Table(server)
    backup.command(tmp_path / "backup", server.db)
    restore.command(tmp_path / "backup", f"sqlite:///{tmp_path / 'new.db'}")
    saved, restored = (line.split()[-1] for line in capsys.readouterr().out.splitlines())
    assert saved == restored != "0."


def test_a_mistyped_database_gives_no_empty_backup(tmp_path):
    with pytest.raises(BeizError, match="no database"):
        backup.command(tmp_path / "backup", f"sqlite:///{tmp_path / 'typo.db'}")
    assert list(tmp_path.iterdir()) == []
