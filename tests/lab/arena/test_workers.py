from distributed import LocalCluster
from fixtures.arena import RIBS, TEST_BOTS, figures


def test_a_seed_gives_the_same_numbers_and_records_on_any_number_of_workers(tmp_path):
    one, three, other = (
        figures(
            "ribs", RIBS, games=40, deals=1, seed=seed, workers=workers, records=tmp_path / file
        )
        for seed, workers, file in ((1, 1, "one"), (1, 3, "three"), (2, 1, "other"))
    )
    assert one == three
    assert one["bots"] != other["bots"]
    assert (tmp_path / "one").read_bytes() == (tmp_path / "three").read_bytes()


def test_a_cluster_that_loses_a_worker_gives_the_same_numbers(tmp_path):
    bots = [f"{TEST_BOTS}:crashing_once(note={str(tmp_path / 'note')!r}, after=15)", *RIBS[1:]]
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        there = figures("ribs", bots, games=40, deals=1, scheduler=cluster.scheduler_address)
    assert (tmp_path / "note.crashed").exists()
    assert there == figures("ribs", bots, games=40, deals=1)
