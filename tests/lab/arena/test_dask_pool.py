import json
import os
import signal
import subprocess
import sys

import pytest
from distributed import LocalCluster
from fixtures.arena import RIBS, TEST_BOTS, figures
from fixtures.cli import beiz
from fixtures.room.servers import free_port
from fixtures.room.table_client import until

from beiz.lab import arena

CLUSTER = """
import asyncio, sys
from distributed import Scheduler, Worker
async def main():
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    async with Scheduler(port=int(sys.argv[1]), **local) as scheduler:
        async with Worker(scheduler.address, nthreads=1, **local):
            print(flush=True)
            await scheduler.finished()
asyncio.run(main())
"""
# The command, with less patience for a scheduler that is silent.
IMPATIENT = """
from beiz.cli import main
from beiz.lab.arena import dask_pool
dask_pool._SILENT_SECONDS = 3
main()
"""


@pytest.mark.parametrize("loss", [signal.SIGKILL, signal.SIGSTOP])
def test_losing_the_scheduler_is_said_plainly_and_loses_no_game(tmp_path, loss):
    port, games = free_port(), tmp_path / "games"
    match = ["arena", "ribs", *RIBS, "--deals", "1", "--json", "--records", games, "--games"]
    start = [sys.executable, "-c", CLUSTER, str(port)]
    with subprocess.Popen(start, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as cluster:
        try:
            cluster.stdout.readline()
            remote = [*match, "100000", "--scheduler", f"tcp://127.0.0.1:{port}"]
            with subprocess.Popen(
                [sys.executable, "-c", IMPATIENT, *remote],
                stderr=subprocess.PIPE,
                text=True,
                env=os.environ | {"TMPDIR": str(tmp_path), "BEIZ_LANG": "en"},
            ) as running:
                until(lambda: running.poll() or (games.exists() and games.stat().st_size > 9000))
                cluster.send_signal(loss)
                said = running.stderr.read()
        finally:
            cluster.kill()
    assert len(said.splitlines()) == 2, said
    advice, error = said.splitlines()
    assert (running.returncode, error.endswith(f"{port} is lost.")) == (1, True)
    played = games.read_bytes()
    wanted = len(played.splitlines()) + 4
    resumed = json.loads(beiz(*match, wanted, "--checkpoint", advice.split()[-1]).stdout)
    assert resumed == figures("ribs", RIBS, games=wanted, deals=1)
    assert games.read_bytes().startswith(played)


def test_a_cluster_outlives_a_lost_worker_and_reports_a_failing_bot(tmp_path):
    bots = [f"{TEST_BOTS}:crashing_once(note={str(tmp_path / 'note')!r}, after=15)", *RIBS[1:]]
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        there = figures("ribs", bots, games=40, deals=1, scheduler=cluster.scheduler_address)
        broken = [f"{TEST_BOTS}:broken", *RIBS[1:]]
        with pytest.raises(arena.BotFailed, match="KeyError") as failed:
            figures("ribs", broken, scheduler=cluster.scheduler_address, failures=tmp_path)
    assert "secrets" in failed.value.file.read_text()
    assert (tmp_path / "note.crashed").exists()
    assert there == figures("ribs", bots, games=40, deals=1)
