import pytest
from fixtures.room.table_client import http

import beiz
from beiz.i18n import LANGUAGES


@pytest.mark.parametrize("path", ["/", "/t/anytable", "/slate/"])
def test_a_page_comes_under_a_strict_policy(server, path):
    page = http.get(server.url + path)
    assert (page.status_code, page.headers["content-type"]) == (200, "text/html; charset=utf-8")
    policy = page.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_module_comes_compressed_with_its_type(server):
    module = http.get(f"{server.url}/static/cards/card.js")
    assert module.headers["content-encoding"] == "gzip"
    assert module.headers["content-type"].startswith("text/javascript")


@pytest.mark.parametrize(
    "path",
    ["/static/cards/card.js", "/t/anytable", *(f"/locales/{code}.json" for code in LANGUAGES)],
)
def test_what_a_browser_has_is_not_sent_again(server, path):
    validator = http.get(server.url + path).headers["etag"]
    assert http.get(server.url + path, headers={"If-None-Match": validator}).status_code == 304


@pytest.mark.parametrize(
    "path",
    [
        "/static/%2e%2e/__init__.py",
        "/static/a%00b",
        "/edition/x/%2e%2e/__init__.py",
        f"/edition/x/{beiz.__file__}",
        "/locales/xx.json",
        "/api/none",
        "/" + "x" * 999,
    ],
    ids=lambda path: path[:30],
)
def test_nothing_else_is_served(server, path):
    answer = http.get(server.url + path)
    assert answer.status_code == 404
    assert answer.json()["detail"]
