from fixtures.arena import RIBS, figures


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
