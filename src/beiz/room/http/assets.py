"""Files from memory, compressed once: a page has dozens, and the tables wait for each."""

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
from beiz.room.http.asset_version import stamped

WEB = Path(beiz.__file__).parent / "web"

# Windows takes these from its registry, which often has them wrong; a browser then runs no module.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@dataclass(frozen=True)
class Packed:
    """An answer that is the same for everybody, and so is its validator on every node."""

    body: bytes
    compressed: bytes
    validator: str
    media_type: str

    @classmethod
    def of(cls, body: bytes, media_type: str) -> Self:
        validator = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
        return cls(body, gzip.compress(body, mtime=0), validator, media_type)

    def response(self, scope: Scope) -> Response:
        asked = Headers(scope=scope)
        headers = {"ETag": f"W/{self.validator}", "Vary": "Accept-Encoding"}
        if self.validator in asked.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in asked.get("accept-encoding", "") and len(self.compressed) < len(self.body):
            headers["Content-Encoding"] = "gzip"
            return Response(self.compressed, headers=headers, media_type=self.media_type)
        return Response(self.body, headers=headers, media_type=self.media_type)


class Files(StaticFiles):
    """Also finds NAME.html under NAME."""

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
        return _packed(Path(self.directory), Path(full_path), stat_result.st_mtime_ns).response(
            scope
        )


@lru_cache(maxsize=1024)
def _packed(web: Path, path: Path, _changed_at: int) -> Packed:
    body = path.read_bytes()
    if path.suffix == ".html":
        body = stamped(body.decode(), web).encode()
    media_type = TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
    return Packed.of(body, media_type or "application/octet-stream")
