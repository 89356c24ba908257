"""Errors. Each has a code, an English template and parameters, so that it can be translated."""

import reprlib
import sys
from enum import Enum
from typing import Any

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60
_BRIEF.maxlevel = 2


def N_(text: str) -> str:  # noqa: N802 - gettext's name for it
    """Mark a text for the catalogues without translating it."""
    return text


def quoted(value: object) -> str:
    """A user's value, short and free of control characters, for use in a message."""
    try:
        return _BRIEF.repr(value)
    except ValueError:  # an integer too long to print
        return "..."


def install_command(extra: str) -> str:
    """The command that installs an extra into this Python, which may not be on the PATH."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f'{python} -m pip install "beiz[{extra}]"'


class Rule(Enum):
    """The base of each `Violation` enum: a member's name is the code, its value the message."""


class BeizError(ValueError):
    """Bad input. `str()` gives the cause in English; nothing has been changed."""

    code = "bad-input"

    def __init__(self, reason: str | Rule, /, **params: Any) -> None:
        super().__init__(reason)
        if isinstance(reason, Rule):
            self.code = reason.name.lower().replace("_", "-")
            reason = reason.value
        self.template = str(reason)
        self.params = params

    def __str__(self) -> str:
        return self.template.format(**self.params)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def to_json(self) -> dict[str, Any]:
        """The error as plain data; a parameter that is itself an error nests."""
        params = {
            name: value.to_json() if isinstance(value, BeizError) else value
            for name, value in self.params.items()
        }
        return {"detail": str(self), "code": self.code, "template": self.template, "params": params}


class BadOption(BeizError):
    """An argument or rule option is unknown, out of range, or contradicts another."""

    code = "bad-option"


class MalformedAction(BeizError):
    """The text is no action of this game at all."""

    code = "malformed-action"


class IllegalAction(BeizError):
    """The action is well formed, but breaks a rule here. `code` names the rule."""

    code = "illegal-action"


class BadRecord(BeizError):
    """A record or view is damaged, too large, or from a newer release."""

    code = "bad-record"
