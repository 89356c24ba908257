"""Versioned addresses and preload links, with which a page loads in few round trips.

The client is many small files. Without preloading, a browser finds them one level of imports at a
time. Without a version in their addresses, it asks again for each on every visit.
"""

import hashlib
import re
from functools import cache
from pathlib import Path

from beiz.i18n.catalogues import FOLDER as CATALOGUES
from beiz.room.http.import_scanner import reachable_files

CACHE_FOREVER = "max-age=31536000, immutable"
_SCRIPT = re.compile(r'<script type="module" src="/static/([^"]+)"')


@cache
def asset_version(web: Path) -> str:
    """A hash that changes whenever a file of the client or a text does."""
    digest = hashlib.sha256()
    for path in (*sorted(web.rglob("*.*")), *sorted(CATALOGUES.glob("*.po"))):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def with_versioned_assets(page: str, web: Path) -> str:
    """`page`, with versioned addresses in place of /static/, and its modules preloaded."""
    links = [
        f'<link rel="modulepreload" href="/static/{module}" />'
        for module in reachable_files(web, _SCRIPT.findall(page), static_only=True)
    ]
    page = page.replace("</head>", "\n".join([*links, "</head>"]))
    return page.replace('"/static/', f'"/edition/{asset_version(web)}/')
