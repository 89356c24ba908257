"""The files that the slate page needs: for its service worker to keep, or for a plain web host."""

import hashlib
import json
from pathlib import Path

from beiz.games import GAMES, game_class
from beiz.i18n import LANGUAGES, catalogue_json
from beiz.room.http.assets import WEB
from beiz.room.http.import_scanner import reachable_files

_FRONT_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=slate/">
<title>Beiz</title>
<a href="slate/">Beiz</a>
</html>
"""


def games(*, server: bool) -> bytes:
    """The presets and limits of each game that has a slate, and whether a server is there."""
    offered = [game for game in GAMES if (WEB / "games" / game / "slate/view.js").exists()]
    catalogues = {game: game_class(game).catalogue() for game in offered}
    return json.dumps({"server": server, "catalogues": catalogues}).encode()


def file_list(files: dict[str, bytes] | None = None) -> bytes:
    """A script for the service worker. It changes whenever a file does, which starts an update."""
    files = files or _page_files(server=True)
    version = hashlib.sha256(b"".join(files[name] for name in sorted(files))).hexdigest()[:16]
    listed = {"version": version, "files": [f"../{name}" for name in sorted(files)]}
    return f"self.shipped = {json.dumps(listed)};\n".encode()


def export(folder: Path) -> int:
    """Writes the page into `folder`, and returns the number of files. Raises OSError."""
    files = _page_files(server=False)
    files |= {"slate/files.js": file_list(files), "index.html": _FRONT_PAGE.encode()}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return len(files)


def _page_files(*, server: bool) -> dict[str, bytes]:
    """The slate's folder and all that it refers to, by their paths from the site's root."""
    files = {
        f"locales/{code}.json": json.dumps(catalogue_json(code, terminal=False)).encode()
        for code in LANGUAGES
    }
    files["slate/games.json"] = games(server=server)
    own = [path for path in (WEB / "slate").rglob("[!.]*") if path.is_file()]
    names = reachable_files(WEB, [path.relative_to(WEB).as_posix() for path in own])
    return {name: (WEB / name).read_bytes() for name in names} | files
