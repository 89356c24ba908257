"""The libraries that only the `lab` extra installs."""

from importlib import import_module
from types import ModuleType

from beiz.games.errors import BeizError, install_command


class MissingExtra(BeizError, ImportError):
    """A library of the `lab` extra is not installed."""

    code = "missing-extra"


def require(module: str) -> ModuleType:
    """Import `module`, or say what to install."""
    try:
        return import_module(module)
    except ImportError as cause:
        raise MissingExtra(
            "This needs {module}. Install it with: {command}",
            module=module.partition(".")[0],
            command=install_command("lab"),
        ) from cause
