"""A page, made to load in few round trips: its modules at once, from addresses that never change.

The client is some ninety small files. Without this a browser finds them a layer at a time, and
asks after each again on every visit.
"""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from beiz.i18n.catalogues import FOLDER as CATALOGUES

FOR_GOOD = "max-age=31536000, immutable"
_SCRIPT = re.compile(r'<script type="module" src="/static/([^"]+)"')
_IMPORT = re.compile(r'^(?:import|export|\}).*? "(\.[^"]+\.js)";$', re.MULTILINE)


@cache
def edition_of(web: Path) -> str:
    """A name that changes whenever a file of the client or a text does."""
    digest = hashlib.sha256()
    for path in (*sorted(web.rglob("*.*")), *sorted(CATALOGUES.glob("*.po"))):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def stamped(page: str, web: Path) -> str:
    """`page`, with this edition's addresses for all under /static/, and its modules named."""
    links = [
        f'<link rel="modulepreload" href="/static/{module}" />'
        for module in _with_imports(_SCRIPT.findall(page), web)
    ]
    page = page.replace("</head>", "\n".join([*links, "</head>"]))
    return page.replace('"/static/', f'"/edition/{edition_of(web)}/')


def _with_imports(modules: list[str], web: Path) -> list[str]:
    for module in modules:  # which grows
        for name in _IMPORT.findall((web / module).read_text("utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), name))
            if imported not in modules:
                modules.append(imported)
    return modules
