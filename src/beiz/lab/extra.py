"""The libraries that only the `lab` and `train` extras install."""

from importlib import import_module
from types import ModuleType

from beiz.games.errors import BeizError, install_command


class MissingExtra(BeizError, ImportError):
    """A library of an extra is not installed."""

    code = "missing-extra"


def require(module: str, extra: str = "lab") -> ModuleType:
    """Import `module`, or say what to install."""
    try:
        return import_module(module)
    except ImportError as cause:
        raise MissingExtra(
            "This needs {module}. Install it with: {command}",
            module=module.partition(".")[0],
            command=install_command(extra),
        ) from cause
