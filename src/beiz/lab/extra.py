"""The libraries that only the `lab` extra installs."""

from importlib import import_module
from types import ModuleType

from beiz.games.errors import BeizError


class MissingExtra(BeizError, ImportError):
    """A library of the `lab` extra is not installed."""

    code = "missing-extra"


def require(module: str) -> ModuleType:
    """Import `module`, or say what to install."""
    try:
        return import_module(module)
    except ImportError as cause:
        raise MissingExtra(
            'This needs {module}. In your clone of Beiz, run: pip install ".[lab]"',
            module=module.partition(".")[0],
        ) from cause
