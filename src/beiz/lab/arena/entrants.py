"""Loading the bots of a match: one of our levels, or a user's `module:factory`."""

import ast
import inspect
import re
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from hashlib import sha256
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from beiz import bots
from beiz.games.errors import BadOption, BeizError, quoted
from beiz.games.interfaces import View

MAX_NAME_LENGTH = 500
_FACTORY = re.compile(r"(.+?):(\w+)(\(.*\))?")


class BotFailed(BeizError):
    """A bot raised an error, or chose an illegal action. The arena never plays in its place."""

    code = "bot-failed"


class BotId(NamedTuple):
    """A bot's name and version. It is sent to the workers, which load the bot themselves."""

    name: str
    version: str


@dataclass(frozen=True)
class Entrant:
    """A bot as the arena sees it."""

    name: str
    version: str
    factory: Callable[[int], Any]
    warm_up: Callable[[], object]

    def new_chooser(self, seed: int) -> Callable[[View], str]:
        """Make a new bot, and return its function from a view to an action."""
        made = self.factory(seed)
        choose: Callable[[View], str] = getattr(made, "choose", made)
        if not callable(choose):
            raise TypeError("the factory must return a bot with choose(view), or a function")
        return choose

    def failure(self, error: Exception) -> BotFailed:
        """`error` as a `BotFailed`, in one line that says where it was raised."""
        return BotFailed("{name} failed: {cause}", name=self.name, cause=_describe(error))


def load_entrant(game: str, name: object) -> Entrant:
    """Find the bot called `name`. Raises `BadOption` if there is none."""
    if not isinstance(name, str) or len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise BadOption(
            "A bot is a level or module:factory, in at most {limit} characters, not {value}.",
            limit=MAX_NAME_LENGTH,
            value=quoted(name),
        )
    if ":" not in name:
        return Entrant(
            name,
            bots.level_module(game, name).VERSION,
            lambda seed: bots.bot(name, seed=seed),
            partial(bots.warm_up, game, name),
        )
    try:
        return _users_bot(name)
    except BeizError:
        raise
    except Exception as error:
        raise BadOption(
            "{name} cannot be loaded: {cause}", name=name, cause=_describe(error)
        ) from error


@cache
def warmed_entrant(game: str, bot_id: BotId) -> Entrant:
    """The entrant, with its kernels compiled, so that no move's time includes a compile."""
    found = load_entrant(game, bot_id.name)
    if found.version != bot_id.version:
        raise BotFailed(
            "A worker has version {found} of {name}, not {version}.",
            found=found.version,
            **bot_id._asdict(),
        )
    try:
        found.warm_up()
    except Exception as error:
        raise found.failure(error) from error
    return found


def _users_bot(name: str) -> Entrant:
    if not (parts := _FACTORY.fullmatch(name)):
        raise ValueError("write it as module:factory, or module:factory(name=value)")
    location, attribute, arguments = parts.groups()
    module = (
        _from_file(Path(location).resolve())
        if location.endswith(".py")
        else import_module(location)
    )
    factory = getattr(module, attribute)
    version = getattr(factory, "VERSION", None) or getattr(module, "VERSION", None)
    keywords = _keywords(arguments) if arguments else {}
    factory = partial(factory, **keywords)
    parameters = inspect.signature(factory).parameters.values()
    seeded = any(each.name == "seed" or each.kind is each.VAR_KEYWORD for each in parameters)
    return Entrant(
        name,
        str(version or _source_hash(module)),
        lambda seed: factory(seed=seed) if seeded and "seed" not in keywords else factory(),
        getattr(module, "warm_up", lambda: None),
    )


def _keywords(arguments: str) -> dict[str, Any]:
    call = ast.parse(f"factory{arguments}", mode="eval").body
    if not isinstance(call, ast.Call) or call.args:
        raise ValueError("write a factory's arguments as (name=value, ...)")
    return {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}


def _from_file(path: Path) -> ModuleType:
    return _run_file(path, path.stat().st_mtime_ns)


@cache
def _run_file(path: Path, _changed: int) -> ModuleType:
    spec = spec_from_file_location(f"beiz_entrant_{path.stem}", path)
    assert spec is not None
    assert spec.loader is not None
    if str(path.parent) not in sys.path:  # as for a script, so that it finds the files beside it
        sys.path.append(str(path.parent))
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _source_hash(module: ModuleType) -> str:
    """A version for a bot that names none, so that a resumed run notices an edit."""
    try:
        return sha256(Path(module.__file__ or "").read_bytes()).hexdigest()[:12]
    except (AttributeError, OSError):
        return "unknown"


def _describe(error: Exception) -> str:
    text = f"{type(error).__name__}: {' '.join(str(error).split())[:300]}"
    place = traceback.extract_tb(error.__traceback__)[-1]
    ours = Path(place.filename).parent == Path(__file__).parent or place.filename.startswith("<")
    return text if ours else f"{text} ({place.filename}, line {place.lineno})"
