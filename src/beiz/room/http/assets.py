"""Static files, compressed once and served from memory, so that they hardly block the tables."""

import gzip
import hashlib
import mimetypes
import os
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from stat import S_ISREG
from typing import Self

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

import beiz
from beiz.room.http.asset_version import with_versioned_assets
from beiz.room.http.import_scanner import without_jsdoc

WEB = Path(beiz.__file__).parent / "web"

# Windows takes these from its registry, which often has them wrong; a browser then runs no module.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@dataclass(frozen=True)
class Asset:
    """A response that is the same for everybody. Its ETag is a hash, so all nodes agree on it."""

    body: bytes
    compressed: bytes
    etag: str
    media_type: str

    @classmethod
    def of(cls, body: bytes, media_type: str) -> Self:
        etag = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
        return cls(body, gzip.compress(body, mtime=0), etag, media_type)

    def response(self, scope: Scope) -> Response:
        request_headers = Headers(scope=scope)
        headers = {"ETag": f"W/{self.etag}", "Vary": "Accept-Encoding"}
        if self.etag in request_headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request_headers.get("accept-encoding", "") and len(self.compressed) < len(
            self.body
        ):
            headers["Content-Encoding"] = "gzip"
            return Response(self.compressed, headers=headers, media_type=self.media_type)
        return Response(self.body, headers=headers, media_type=self.media_type)


class AssetFiles(StaticFiles):
    """Serves a folder. The path NAME also finds NAME.html."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        # Starlette's own look-up goes to a thread, which costs more than it saves.
        with suppress(OSError, ValueError):
            for name in (path, f"{path}.html"):
                file, found = self.lookup_path(name)
                if found and S_ISREG(found.st_mode) and scope["method"] in ("GET", "HEAD"):
                    return self.file_response(file, found, scope)
        return await super().get_response(path, scope)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        assert self.directory
        return _load_asset(Path(self.directory), Path(full_path), stat_result.st_mtime_ns).response(
            scope
        )


@lru_cache(maxsize=1024)
def _load_asset(web: Path, path: Path, _changed_at: int) -> Asset:
    body = path.read_bytes()
    if path.suffix == ".html":
        body = with_versioned_assets(_with_manifest(body.decode()), web).encode()
    elif path.suffix == ".js":
        body = without_jsdoc(body.decode()).encode()
    media_type = MEDIA_TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
    return Asset.of(body, media_type or "application/octet-stream")


def _with_manifest(page: str) -> str:
    """Lets a browser install the site from any page. The slate is also an app by itself."""
    link = '<link rel="manifest" href="/manifest.json" />'
    return page if 'rel="manifest"' in page else page.replace("</head>", f"{link}\n</head>")
