"""Finding the files that the client's files import or refer to, by reading their text."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

# A quoted relative path. After `from` or `import` and a space, it is a static import.
_REFERENCE = re.compile(
    r"""(?P<static>\b(?:from|import) )?["'`(]"""
    r"""(?P<path>[\w.][\w./${}-]*\.(?:js|json|css|svg|png|woff2?))["'`)]"""
)
_PLACEHOLDER = re.compile(r"\$\{[\w.]+\}")  # `${game}` stands for every folder with such a file
_TYPE_COMMENT = re.compile(r"/\*\*.*?\*/", re.DOTALL)


def without_jsdoc(code: str) -> str:
    """`code` without the comments that give its types. Every line keeps its number."""
    return _TYPE_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), code)


def reachable_files(web: Path, start: Iterable[str], *, static_only: bool = False) -> list[str]:
    """The files in `start` and all that they lead to, nearest first, by their paths in `web`.

    `static_only` follows only the imports that a browser loads before it runs a module.
    """
    found = list(start)
    for name in found:  # which grows as it is read
        for target in _references(web, name, static_only):
            if target not in found:
                found.append(target)
    return found


def _references(web: Path, name: str, static_only: bool) -> Iterator[str]:
    code = without_jsdoc((web / name).read_text("utf-8", errors="replace"))
    for reference in _REFERENCE.finditer(code):
        if reference["static"] or not static_only:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), reference["path"]))
            for path in sorted(web.glob(_PLACEHOLDER.sub("*", target))):
                yield path.relative_to(web).as_posix()
