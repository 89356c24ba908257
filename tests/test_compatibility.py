"""A program written against a release keeps working: each released fact of the API still holds."""

import json
from pathlib import Path

import pytest
from public_api import SECTIONS, as_json, breaks, route, signature

RELEASES = {
    path.stem: json.loads(path.read_bytes())
    for path in sorted((Path(__file__).parent / "fixtures" / "released").glob("*.json"))
}


@pytest.mark.parametrize("section", SECTIONS)
def test_nothing_that_was_released_has_gone_or_changed(section):
    today = as_json(SECTIONS[section]())
    assert RELEASES["0.1.0"][section]
    for version, facts in RELEASES.items():
        found = breaks(facts[section], today)
        assert not found, "\n".join([f"These break release {version}:", *found])


@pytest.mark.parametrize(
    ("today", "compatible"),
    [
        (lambda game, seed=1, extra=None: None, True),
        (lambda game="ribs", seed=1: None, True),
        (lambda game: None, False),
        (lambda name, seed=1: None, False),
        (lambda game, seed=2: None, False),
        (lambda game, *, seed=1: None, False),
        (lambda game, extra=None, seed=1: None, False),
        (lambda game, seed=1, *, extra: None, False),
    ],
)
def test_a_function_may_only_gain_optional_parameters(today, compatible):
    released = as_json(signature("f", lambda game, seed=1: None))
    assert (not breaks(released, as_json(signature("f", today)))) == compatible


def post(fields, required=()):
    body = {"type": "object", "properties": fields, "required": [*required]}
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Body"}}}
    operation = {"requestBody": {"content": content}, "responses": {}}
    return as_json(route("POST /", operation, {"schemas": {"Body": body}}))


NAME = {"type": "string", "maxLength": 24}


@pytest.mark.parametrize(
    ("today", "compatible"),
    [
        (post({"name": NAME, "club": NAME}), True),
        (post({"name": NAME | {"maxLength": 30}}), True),
        (post({"name": NAME | {"maxLength": 20}}), False),
        (post({"name": {"type": "integer"}}), False),
        (post({"title": NAME}), False),
        (post({"name": NAME, "club": NAME}, required=["club"]), False),
        ({}, False),
    ],
)
def test_a_route_may_only_accept_more(today, compatible):
    assert (not breaks(post({"name": NAME}), today)) == compatible
