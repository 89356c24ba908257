import asyncio
import gzip
import os

from beiz.room.http.assets import AssetFiles


def get(files, path, **headers):
    asked = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return asyncio.run(files.get_response(path, {"method": "GET", "headers": asked}))


def test_a_file_is_compressed_only_for_those_who_can_read_that(tmp_path):
    (tmp_path / "table.js").write_bytes(text := b"deal();" * 100)
    files = AssetFiles(directory=tmp_path)
    assert get(files, "table.js").body == text
    assert gzip.decompress(get(files, "table.js", accept_encoding="gzip, br").body) == text


def test_the_etag_follows_a_files_content_and_not_its_date(tmp_path):
    def status_with(text, changed_at):
        file.write_text(text)
        os.utime(file, (changed_at, changed_at))
        return get(files, "table", if_none_match=etag).status_code

    (file := tmp_path / "table.html").write_text("Jass")
    files = AssetFiles(directory=tmp_path)
    etag = get(files, "table").headers["etag"]
    assert [status_with("Jass", 1), status_with("Ribs", 2)] == [304, 200]
