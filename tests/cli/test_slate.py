import json
import re

from fixtures.cli import beiz, refusal


def test_an_export_lists_every_file_that_it_writes_and_can_be_renewed(tmp_path):
    for _ in range(2):
        assert "HTTPS" in beiz("slate", "--export", tmp_path / "site").stdout
    folder = tmp_path / "site" / "slate"
    listed = json.loads(re.search(r"\{.*\}", (folder / "files.js").read_text())[0])["files"]
    written = {path for path in folder.parent.rglob("*") if path.is_file()}
    unlisted = written ^ {(folder / name).resolve() for name in listed}
    assert unlisted == {folder / "files.js", folder.parent / "index.html"}
    assert "../locales/de.json" in listed


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files" in refusal("slate", "--export", tmp_path)
    assert "index.html" in refusal("slate", "--export", tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "mine"
