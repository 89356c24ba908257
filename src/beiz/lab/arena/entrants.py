"""Loading a bot by its name: one of our levels, a user's `module:factory`, or `cmd:COMMAND`."""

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
from beiz.lab.arena import programs

MAX_NAME_LENGTH = 500
_FACTORY = re.compile(r"(.+?):(\w+)(\(.*\))?")
_SCRIPT = re.compile(r".+\.(py|[cm]?js|ts|jar|java|dll|rb|jl|r|lua|php|pl|sh|ps1)", re.IGNORECASE)


class BotFailed(BeizError):
    """A bot raised an error, chose an illegal action, took too long or died."""

    code = "bot-failed"
    trace = ""  # its traceback, or a program's standard error
    file: Path | None = None  # where the arena has saved the position

    def with_trace(self, trace: str) -> "BotFailed":
        """This error, with the bot's traceback as text, which can be sent between processes."""
        self.trace = trace
        return self


class BotId(NamedTuple):
    """A bot's name and version. It is sent to the workers, which load the bot themselves."""

    name: str
    version: str


@dataclass(frozen=True)
class Entrant:
    """A loaded bot. A program has a `command`, and any other bot a `factory`."""

    name: str
    version: str
    factory: Callable[[int], Any] = lambda seed: None
    warm_up: Callable[[], object] = lambda: None
    command: str | None = None

    def new_chooser(self, seed: int) -> Callable[[View], str]:
        """Make a new bot, and return its function from a view to an action."""
        made = self.factory(seed)
        choose: Callable[[View], str] = getattr(made, "choose", made)
        if not callable(choose):
            raise TypeError("the factory must return a bot with choose(view), or a function")
        return choose

    def failure(self, error: BaseException) -> BotFailed:
        """`error` as a `BotFailed`, in one line that says where it was raised."""
        failed = BotFailed("{name} failed: {cause}", name=self.name, cause=_describe(error))
        return failed.with_trace("".join(traceback.format_exception(error)))


def is_factory(name: str) -> bool:
    """Whether the bot is a user's code that runs inside the process that plays the game."""
    return ":" in name and not name.startswith(programs.PREFIX)


def partners(name: object) -> tuple[str, ...]:
    """The two bots of a partnership, as in `book+club`, or else the one bot."""
    name = _checked_name(name)
    for plus in re.finditer(r"\+", name):
        pair = name[: plus.start()].strip(), name[plus.end() :].strip()
        if ":" not in name or all(map(_looks_like_a_bot, pair)):  # a path may have a plus too
            return pair
    return (name,)


def bot_id(game: str, name: str) -> BotId:
    """The name and version of a bot or a partnership. Raises `BadOption` if there is none."""
    return BotId(name, "+".join(load_entrant(game, each).version for each in partners(name)))


def load_entrant(game: str, name: object) -> Entrant:
    """Find the bot called `name`. Raises `BadOption` if there is none."""
    name = _checked_name(name)
    if ":" not in name:
        return Entrant(
            name,
            bots.level_module(game, name).VERSION,
            lambda seed: bots.bot(name, seed=seed),
            partial(bots.warm_up, game, name),
        )
    try:
        return _users_bot(name) if is_factory(name) else _program(name)
    except BeizError:
        raise
    except (Exception, SystemExit) as error:
        raise BadOption(
            "{name} cannot be loaded: {cause}", name=name, cause=_describe(error)
        ) from error


@cache
def warmed_entrants(game: str, wanted: BotId) -> tuple[Entrant, ...]:
    """The bot, or both partners, with kernels compiled, so that no move includes a compile."""
    if (version := bot_id(game, wanted.name).version) != wanted.version:
        raise BotFailed(
            "A worker has version {found} of {name}, not {version}.",
            found=version,
            **wanted._asdict(),
        )
    found = tuple(load_entrant(game, name) for name in partners(wanted.name))
    for entrant in found:
        try:
            entrant.warm_up()
        except (Exception, SystemExit) as error:
            raise entrant.failure(error) from error
    return found


def _checked_name(name: object) -> str:
    if not isinstance(name, str) or len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise BadOption(
            "A bot is a level, module:factory or cmd:COMMAND, in at most {limit} characters,"
            " not {value}.",
            limit=MAX_NAME_LENGTH,
            value=quoted(name),
        )
    return name


def _looks_like_a_bot(name: str) -> bool:
    return name in bots.LEVELS or name.startswith(programs.PREFIX) or bool(_FACTORY.fullmatch(name))


def _program(name: str) -> Entrant:
    command = name.removeprefix(programs.PREFIX)
    words = programs.command_words(command)
    scripts = (word for word in words if _SCRIPT.fullmatch(word) and Path(word).is_file())
    return Entrant(name, _file_hash(next(scripts, words[0])), command=command)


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
        str(version or _file_hash(getattr(module, "__file__", None))),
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


def _file_hash(file: str | None) -> str:
    """A version for a bot that names none, so that a resumed run notices an edit."""
    try:
        return sha256(Path(file or "").read_bytes()).hexdigest()[:12]
    except OSError:
        return "unknown"


def _describe(error: BaseException) -> str:
    text = f"{type(error).__name__}: {' '.join(str(error).split())[:300]}"
    place = traceback.extract_tb(error.__traceback__)[-1]
    ours = Path(place.filename).parent == Path(__file__).parent or place.filename.startswith("<")
    return text if ours else f"{text} ({place.filename}, line {place.lineno})"
