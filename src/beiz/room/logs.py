"""The server's log, as text or as JSON lines. It never holds a card, a seed or a token."""

import json
import logging
import traceback
from datetime import UTC, datetime

_logger = logging.getLogger("beiz.room")


def info(event: str, /, **facts: object) -> None:
    """Logs a step of ordinary running."""
    _logger.info(event, extra={"facts": facts})


def warning(event: str, /, **facts: object) -> None:
    """Logs something that the host may have to fix."""
    _logger.warning(event, extra={"facts": facts})


def describe(error: BaseException) -> str:
    """What was raised and where, without its message, which might quote a hand."""
    frames = reversed(traceback.extract_tb(error.__traceback__))
    places = " < ".join(f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames)
    return f"{type(error).__name__} at {places}"


def start_logging(log_format: str) -> None:
    """Sends the log to standard error. uvicorn stays at warnings, as its info lines hold URLs."""
    handler = logging.StreamHandler()
    handler.setFormatter(_LineFormatter(as_json=log_format == "json"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    _logger.setLevel(logging.INFO)


class _LineFormatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        event = record.getMessage().partition("\n")[0]  # asyncio's later lines quote the error
        facts = dict(getattr(record, "facts", {}))
        if record.exc_info and record.exc_info[1]:
            facts["error"] = describe(record.exc_info[1])
        if self._as_json:
            line = {"time": time, "level": record.levelname.lower(), "event": event, **facts}
            return json.dumps(line, default=str)
        pairs = (f"{name}={json.dumps(value, default=str)}" for name, value in facts.items())
        return " ".join([time, record.levelname.lower(), event, *pairs])
