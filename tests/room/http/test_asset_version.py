from fixtures.room.table_client import http

from beiz.room.http.asset_version import asset_version, with_versioned_assets


def client(folder, text):
    (folder / "a").mkdir(parents=True)
    (folder / "a" / "main.js").write_text('import {\n  b,\n} from "../b.js";\nimport("./late.js");')
    (folder / "b.js").write_text(f'import "./a/main.js";\nexport const b = "{text}";')
    return folder


def test_a_page_names_the_modules_that_it_starts_with(tmp_path):
    page = '<head><script type="module" src="/static/a/main.js"></script></head>'
    page = with_versioned_assets(page, client(tmp_path, "one"))
    assert page.count("modulepreload") == 2
    assert f'href="/edition/{asset_version(tmp_path)}/b.js"' in page


def test_the_version_follows_the_files_and_nothing_else(tmp_path):
    first, same, changed = (
        asset_version(client(tmp_path / name, text)) for name, text in ("a1", "b1", "c2")
    )
    assert first == same != changed


def test_only_the_current_version_is_cached_for_ever(server):
    present = http.get(server.url).text.split("/edition/")[1].split("/")[0]
    for name in "cards/card.js", "locales/de.json":
        kept, old = (http.get(f"{server.url}/edition/{each}/{name}") for each in (present, "old"))
        assert kept.content == old.content != b""
        assert "immutable" in kept.headers["cache-control"]
        assert old.headers["cache-control"] == "no-cache"


def test_a_second_visit_fetches_no_file_but_the_page(server, page):
    fetched = """performance.getEntriesByType("resource")
        .filter((entry) => entry.transferSize && /[.](js|css)$/.test(entry.name)).length"""
    page.goto(server.url, wait_until="networkidle")
    assert page.evaluate(fetched) > 10
    page.goto(server.url, wait_until="networkidle")
    assert page.evaluate(fetched) == 0
