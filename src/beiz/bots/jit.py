"""Compiling kernels with Numba, and keeping them on disk between runs.

Numba's own cache misses a change to a callee in another file, and fails where the package's
folder is read-only. So each module gets a folder in the user's cache, named for a hash of its
source and of all the Beiz source that it imports. A change therefore recompiles only the modules
that depend on it, and never the other game's.
"""

import os
import pickle
import re
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast, overload

import numba
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

_SOURCE_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(r"^from (beiz[\w.]*) import (?:\(([^)]*)\)|(.*))", re.MULTILINE)
_CONFIG_LOCK = threading.Lock()
# NumPy's error model leaves out the checks for division by zero, which block vectorising.
_DEFAULT_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy"}


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(**options: Any) -> Callable[[F], F]: ...
def kernel(function: F | None = None, /, **options: Any) -> F | Callable[[F], F]:
    """Compile `function` on first use, without the GIL. `options` are those of `numba.njit`."""
    if function is None:
        return lambda later: _compile(later, options)
    return _compile(function, options)


def _compile(function: F, options: dict[str, Any]) -> F:
    folder = _cache_folder(function.__code__.co_filename)
    config: Any = numba.config
    with _CONFIG_LOCK:
        # Numba reads this setting as it decorates. It is restored for other users of Numba.
        previous, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
        try:
            return cast("F", numba.njit(cache=bool(folder), **_DEFAULT_OPTIONS | options)(function))
        finally:
            config.CACHE_DIR = previous


@cache
def _cache_folder(module_file: str) -> Path | None:
    """A writable folder for this module's kernels. If there is none, each run compiles them."""
    digest = sha256(f"{sys.version} {numba.__version__}".encode())
    try:
        for path in sorted(_with_imports(Path(module_file), set())):
            digest.update(path.read_bytes())
        root = Path(os.environ.get("BEIZ_CACHE") or user_cache_path("beiz"))
        folder = root / "kernels" / f"{Path(module_file).stem}-{digest.hexdigest()[:16]}"
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        _remove_damaged(folder)
    except OSError:
        return None
    return folder


def _remove_damaged(folder: Path) -> None:
    """Numba would fail for good on a file that a crash or a full disk has left empty or cut short.

    Each is a pickle, so a whole one ends in STOP. What is missing is compiled again.
    """
    for path in folder.rglob("*.nb[ic]"):
        with suppress(FileNotFoundError):  # another process has just done the same
            if not path.read_bytes().endswith(pickle.STOP):
                path.unlink()


def _with_imports(path: Path, found: set[Path]) -> set[Path]:
    if path not in found:
        found.add(path)
        for imported in _imports(path):
            _with_imports(imported, found)
    return found


@cache
def _imports(path: Path) -> list[Path]:
    """The Beiz modules and packages that the file at `path` imports at its top level."""
    candidates = []
    for package, bracketed, plain in _IMPORT.findall(path.read_text(encoding="utf-8")):
        folder = _SOURCE_ROOT.joinpath(*package.split("."))
        names = re.findall(r"\w+", bracketed or plain)
        for module in (folder, *(folder / name for name in names)):
            candidates += [module.with_suffix(".py"), module / "__init__.py"]
    return [candidate for candidate in candidates if candidate.is_file()]
