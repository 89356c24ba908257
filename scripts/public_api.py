"""Print the public API as JSON, one fact a line. A release keeps the output as a fixture:

    python scripts/public_api.py > tests/fixtures/released/VERSION.json

It describes whichever Beiz is installed. `tests/test_compatibility.py` holds today's facts to
those of every release.
"""

import inspect
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from hashlib import sha256
from pkgutil import resolve_name
from typing import Any
from unittest.mock import patch
from zoneinfo import ZoneInfo

import httpx

import beiz
from beiz.cli import build_command
from beiz.games.errors import Rule
from beiz.room.settings import Settings

Facts = Iterator[tuple[str, Any]]

DOCUMENTED_NAMES = (
    "beiz.lab:batch_env",
    "beiz.lab:gym_env",
    "beiz.lab:jass_kit_bot",
    "beiz.lab:pettingzoo_env",
    "beiz.lab:policy_bot",
    "beiz.lab:register_open_spiel",
    "beiz.lab:solve",
    "beiz.lab.arena:BotFailed",
    "beiz.lab.arena:run",
    "beiz.lab.arena.report:text",
    "beiz.lab.coiffeur.ablations:player",
    "beiz.lab.coiffeur.baseline:baseline",
    "beiz.lab.coiffeur.baseline:book_declaring",
    "beiz.lab.ribs.baseline:flat",
    "beiz.lab.ribs.exploit:best_response",
    "beiz.lab.ribs.exploit:exploiter",
    "beiz.lab.spiel.ismcts:bot",
)
DOCUMENTED_PROGRAMS = ("beiz.lab.coiffeur.train", "beiz.lab.ribs.train", "beiz.lab.ribs.strategy")
GAME_MEMBERS = "players sides to_act is_over legal_actions play view result record copy"
TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "coiffeur-three": ("coiffeur", {"preset": "three"}),
    "coiffeur-four": ("coiffeur", {"preset": "four"}),
    "coiffeur-teams": ("coiffeur", {"preset": "teams-12"}),
    "ribs-four": ("ribs", {"players": 4}),
    "ribs-ten": ("ribs", {"players": 10, "lemons": "ten", "chips": True}),
}
UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems")


def python_names() -> Facts:
    """The public functions, errors and members of a game, and the errors' codes."""
    for name in (*(f"beiz:{each}" for each in beiz.__all__), *DOCUMENTED_NAMES):
        found = resolve_name(name)
        if isinstance(found, type) and issubclass(found, Exception):
            yield f"{name} code", getattr(found, "code", None)
            for base in (ValueError, beiz.BeizError):
                yield f"{name} is a {base.__name__}", issubclass(found, base)
        else:
            yield from signature(name, found)
    yield from signature("bot.choose", beiz.bot("random").choose)
    for name in ("coiffeur", "ribs"):
        game = beiz.new_game(name)
        for member in GAME_MEMBERS.split():
            if callable(found := getattr(game, member)):
                yield from signature(f"{name}.{member}", found)
            else:
                yield f"{name}.{member}", type(found).__name__
    for rules in Rule.__subclasses__():
        if rules.__module__.startswith("beiz.games."):
            yield from ((f"error code {beiz.IllegalAction(rule).code}", True) for rule in rules)


def signature(name: str, function: Callable[..., Any]) -> Facts:
    """How `function` can be called."""
    required = []
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL):
            yield f"{name} takes", parameter.kind.description
            continue
        if parameter.kind != parameter.KEYWORD_ONLY:
            yield f"{name}({parameter.name}) position", place
        if parameter.kind != parameter.POSITIONAL_ONLY:
            yield f"{name}({parameter.name}) keyword", True
        if parameter.default is parameter.empty:
            required.append(parameter.name)
        elif isinstance(parameter.default, str | int | float | None):
            yield f"{name}({parameter.name}) default", parameter.default
    yield f"{name} requires", required


def game_data() -> Facts:
    """The deal of one seed, the default rules, and the fields of views, results and records."""
    for table, (name, options) in TABLES.items():
        game = beiz.new_game(name, seed=1, **options)
        yield f"{table} hands", _digest(json.dumps(game.record()["deals"][0]["hands"]).encode())
        for option, value in game.view(None)["rules"].items():
            yield f"{table} option {option}", value
        while game.to_act is not None:
            view = game.view(game.to_act)
            yield from _fields(f"{name} view", view)
            if view["previous"]:
                break
            game.play(game.legal_actions()[-1])
        yield from _fields(f"{name} result", game.result())
        yield from _fields(f"{name} record", game.record())


def commands() -> Facts:
    """The `beiz` command's arguments and flags, and the flags of the `python -m` programs."""
    yield from _command("beiz", build_command())
    for module in DOCUMENTED_PROGRAMS:
        usage = subprocess.check_output([sys.executable, "-m", module, "--help"], text=True)
        yield from ((f"{module} {flag}", True) for flag in re.findall(r"\[(--[\w-]+)", usage))


def settings() -> Facts:
    """Each of the room's environment variables, and what a value in it is read as."""
    texts = {
        "public_url": "https://jass.example.org",
        "trusted_proxies": "10.0.0.0/8",
        "log_format": "json",
        "time_zone": "Europe/Zurich",
    }
    for field in inspect.get_annotations(Settings).keys() - {"model_config"}:
        variable = f"BEIZ_{field.upper()}"
        default = getattr(Settings(), field)
        text = texts.get(field, default if isinstance(default, str) else "77")
        with patch.dict(os.environ, {variable: text}):
            value = getattr(Settings.from_environment(), field)
        yield f"{variable}={text}", value.key if isinstance(value, ZoneInfo) else value


def routes() -> Facts:
    """Each route's parameters, body and answers, from a running server's OpenAPI document."""
    document = _openapi()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield from route(f"{method.upper()} {path}", operation, document["components"])


def route(name: str, operation: dict[str, Any], components: dict[str, Any]) -> Facts:
    """The facts of one OpenAPI operation."""
    required = ["body"] if operation.get("requestBody", {}).get("required") else []
    for parameter in operation.get("parameters", []):
        where = f"{parameter['in']} {parameter['name']}"
        yield from _schema(f"{name} {where}", parameter["schema"], components, request=True)
        required += [where] if parameter.get("required") else []
    yield f"{name} requires", required
    for status, part in {
        "body": operation.get("requestBody", {}),
        **operation["responses"],
    }.items():
        for media_type, content in part.get("content", {}).items():
            where, schema = f"{name} {status} {media_type}", content.get("schema", {})
            yield from _schema(where, schema, components, request=status == "body")
        if part:
            yield f"{name} {status}", True


def adapters() -> Facts:
    """Action numbers and observation layouts, and the observations of one seeded deal."""
    import numpy as np
    import pyspiel

    for table, (name, options) in TABLES.items():
        env = beiz.lab.pettingzoo_env(name, deals=1, **options)
        yield f"{table} actions", list(env.actions)
        yield f"{table} agents", list(env.possible_agents)
        yield f"{table} highest values", _digest(env.layout.high.tobytes())
        for field, places in env.layout.fields(np.arange(len(env.layout.high))).items():
            first, last = int(places.min()), int(places.max())
            yield f"{table} field {field}", {"shape": places.shape, "first": first, "last": last}
        env.reset(seed=1)
        seen = b""
        for _agent in env.agent_iter():
            observation, _reward, done, *_ = env.last()
            seen += observation["observation"].tobytes() + observation["action_mask"].tobytes()
            env.step(None if done else int(observation["action_mask"].nonzero()[0][-1]))
        yield f"{table} observations", _digest(seen)
    beiz.lab.register_open_spiel()
    for name in ("beiz_coiffeur", "beiz_ribs"):
        game = pyspiel.load_game(name)
        yield f"{name} actions", game.num_distinct_actions()
        yield f"{name} chance outcomes", game.max_chance_outcomes()
        yield f"{name} observation", game.observation_tensor_shape()
        yield f"{name} information state", game.information_state_tensor_shape()
        for parameter, default in game.get_type().parameter_specification.items():
            yield f"{name} parameter {parameter}", default


SECTIONS = {
    section.__name__: section
    for section in (python_names, game_data, commands, settings, routes, adapters)
}


def as_json(facts: Facts) -> dict[str, Any]:
    """The facts as they are after being saved and loaded."""
    return json.loads(json.dumps(dict(facts), sort_keys=True))


def breaks(released: dict[str, Any], today: dict[str, Any]) -> list[str]:
    """The released facts that no longer hold. Additions and looser demands break nothing."""
    found = []
    for fact, was in released.items():
        kind, now = fact.rpartition(" ")[2], today.get(fact)
        if kind in UPPER_LIMITS:
            holds = now is None or now >= was
        elif kind in LOWER_LIMITS:
            holds = now is None or now <= was
        elif kind == "requires":
            holds = now is not None and set(now) <= set(was)
        else:
            holds = fact in today and now == was
        if not holds:
            found.append(f"{fact}: was {was}, is {today.get(fact, 'gone')}")
    return found


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def _fields(path: str, value: object) -> Facts:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _fields(f"{path}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(f"{path}[]", inner)
    yield f"{path} {type(value).__name__}", True


def _command(name: str, command: Any) -> Facts:
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for place, argument in enumerate(arguments):
        yield f"{name} argument {place}", argument.nargs
    required = [f"argument {place}" for place, each in enumerate(arguments) if each.required]
    for option in command.params:
        if option.param_type_name == "option":
            required += option.opts[:1] if option.required else []
            for flag in (*option.opts, *option.secondary_opts):
                yield f"{name} {flag}", "switch" if option.is_flag else "value"
                if option.multiple:
                    yield f"{name} {flag} repeats", True
                if option.envvar:
                    yield f"{name} {flag} variable", option.envvar
                if isinstance(option.default, str | int | float):
                    yield f"{name} {flag} default", option.default
    yield f"{name} requires", required
    for word, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", inner)


def _schema(
    path: str, schema: dict[str, Any], components: dict[str, Any], *, request: bool
) -> Facts:
    if "$ref" in schema:
        schema = components["schemas"][schema["$ref"].rpartition("/")[2]] | schema
    if "anyOf" not in schema:
        typed = f"{path} {schema.get('type', 'any')}"
        yield typed, True
        if request and schema.get("type") in ("string", "integer", "number", "array"):
            limits = (*UPPER_LIMITS, *LOWER_LIMITS)
            yield from ((f"{typed} {limit}", schema[limit]) for limit in limits if limit in schema)
    if "default" in schema:
        yield f"{path} default", schema["default"]
    yield from ((f"{path} may be {choice}", True) for choice in schema.get("enum", []))
    if request and "properties" in schema:
        yield f"{path} requires", schema.get("required", [])
    if not request:
        yield from ((f"{path} always has {field}", True) for field in schema.get("required", []))
    parts = [(path, each) for each in schema.get("anyOf", [])]
    parts += [(f"{path}.{field}", each) for field, each in schema.get("properties", {}).items()]
    parts += [(f"{path}[]", schema["items"])] if "items" in schema else []
    for inner_path, inner in parts:
        yield from _schema(inner_path, inner, components, request=request)


def _openapi() -> Any:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        serve = ["serve", "--host", "127.0.0.1", "--port", str(port)]
        command = [sys.executable, "-m", "beiz", *serve, "--db", f"sqlite:///{folder}/beiz.db"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
            try:
                deadline = time.monotonic() + 120
                while server.poll() is None and time.monotonic() < deadline:
                    try:
                        url = f"http://127.0.0.1:{port}/openapi.json"
                        return httpx.get(url, timeout=60, trust_env=False).json()
                    except httpx.ConnectError:
                        time.sleep(0.1)
                raise RuntimeError("The server did not start.")
            finally:
                server.terminate()


if __name__ == "__main__":
    blocks = []
    for title, section in SECTIONS.items():
        lines = [f"  {json.dumps(k)}: {json.dumps(v)}" for k, v in as_json(section()).items()]
        blocks.append(f'"{title}": {{\n' + ",\n".join(lines) + "\n}")
    print("{" + ",\n".join(blocks) + "}")
