import os
import subprocess

import pytest
from fixtures.paths import ROOT

OLD = [f"beiz-2020-01-0{day}.db" for day in (1, 2, 3)]


@pytest.mark.parametrize(("backing_up", "kept"), [('touch "$2"', OLD[2:]), ("exit 1", OLD)])
def test_old_backups_go_only_after_a_new_one_is_made(tmp_path, backing_up, kept):
    for name, script in {"beiz": backing_up, "sleep": "kill $PPID"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    (folder := tmp_path / "my backups").mkdir()
    for name in [*OLD, "by-hand.db"]:
        (folder / name).touch()
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "BEIZ_KEEP_BACKUPS": "2"}
    subprocess.run(["sh", ROOT / "deploy" / "backup.sh", folder], env=env, timeout=60)
    assert sorted(file.name for file in folder.glob("beiz-2020-*")) == kept
    assert (folder / "by-hand.db").exists()
