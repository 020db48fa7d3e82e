"""What a model says about itself, read from a graph's attributes or from a file's keys."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from dtrgraph.model import fields, schema
from dtrgraph.model.errors import NOWHERE, InputError, Place, at, nearest
from dtrgraph.model.objective import Objective, read_objective
from dtrgraph.model.parameters import Parameters, read_parameters, read_range
from dtrgraph.model.regimes import Regime, read_regimes
from dtrgraph.model.wording import quoted

TABLE_KEYS = ("data", "draws")  # they name other files, or hold frames

_Entry = TypeVar("_Entry")


@dataclass(frozen=True)
class Component:
    """An entry under `rewards`."""

    name: str
    adds_to: str = ""
    count: tuple[float, float] | None = None
    includes: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    unit: str = ""
    description: str = ""
    place: Place = NOWHERE


@dataclass(frozen=True)
class Variable:
    """An entry under `variables`. An empty `depends_on` is a statement, and None is silence."""

    name: str
    depends_on: tuple[str, ...] | None = None
    unaffected_by: tuple[str, ...] = ()
    known_if: str = ""
    hidden: bool = False
    description: str = ""
    place: Place = NOWHERE


@dataclass(frozen=True)
class Waiver:
    rule: str
    at: tuple[str, ...] | None
    reason: str
    place: Place = NOWHERE


@dataclass(frozen=True)
class Declarations:
    title: str
    description: str
    objective: Objective
    parameters: Parameters
    regimes: dict[str, Regime]
    tie_margin: float
    waivers: tuple[Waiver, ...]
    timeline: dict[str, int]  # each name's moment; names at the same time share one
    rewards: dict[str, Component]
    variables: dict[str, Variable]
    cumulative_claims: bool
    assumptions: tuple[str, ...]
    file: str | None = None
    inputs: dict[str, str] = field(default_factory=dict)  # the SHA-256 of each file read
    lines: dict[str, int] = field(default_factory=dict)

    def place(self, key: str) -> Place:
        """Where a top-level key was typed."""
        return Place(self.file, self.lines.get(key))

    def outcome_of(self, component: str) -> str:
        return self.totals_of(component)[-1]

    def totals_of(self, component: str) -> list[str]:
        """A component, then each that it adds to in turn. The last is its outcome."""
        chain = [component]
        while (entry := self.rewards.get(chain[-1])) and entry.adds_to:
            if entry.adds_to in chain:
                cause = f"The reward {quoted(entry.adds_to)} adds to itself."
                raise InputError(cause, "Remove one adds_to.", entry.place)
            chain.append(entry.adds_to)
        return chain


def attributes_of(document: fields.Fields) -> dict[str, Any]:
    """The graph attributes that a file's top-level keys give, with the line of each."""
    attributes = {key: document[key] for key in schema.keys(schema.Declared) if key in document}
    lines = {key: place.line for key, _, place in fields.entries(document) if place.line}
    return {**attributes, "file": getattr(document, "file", None), "lines": lines}


def read_declarations(attributes: fields.Fields) -> Declarations:
    """Read and check a graph's attributes."""
    file, lines = attributes.get("file"), attributes.get("lines", {})

    def read(key: str, reader: Callable[[Any], _Entry]) -> _Entry:
        with at(Place(file, lines.get(key))):
            return reader(attributes.get(key))

    def section(key: str) -> fields.Fields:
        return read(key, lambda value: fields.as_mapping(value, quoted(key)))

    def text(key: str) -> str:
        return read(key, lambda _: fields.text(attributes, key))

    parameters = read_parameters(section("parameters"), attributes.get("overrides", {}))
    return Declarations(
        title=text("title"),
        description=text("description"),
        objective=read_objective(attributes.get("objective"), Place(file, lines.get("objective"))),
        parameters=parameters,
        regimes=read_regimes(section("regimes"), parameters),
        tie_margin=read("tie_margin", lambda value: _read_margin(value, parameters)),
        waivers=read("waive", lambda value: tuple(map(_read_waiver, fields.as_list(value)))),
        timeline=read("timeline", _read_timeline),
        rewards=_read_entries(section("rewards"), _read_component, parameters),
        variables=_read_entries(section("variables"), _read_variable, parameters),
        cumulative_claims=read("claims", lambda _: _is_cumulative(text("claims"))),
        assumptions=read("assumptions", lambda _: fields.texts(attributes, "assumptions")),
        file=file,
        inputs=dict(attributes.get("inputs", {})),
        lines=lines,
    )


def _read_entries(
    section: fields.Fields,
    reader: Callable[[str, fields.Fields, Place, Parameters], _Entry],
    parameters: Parameters,
) -> dict[str, _Entry]:
    entries = {}
    for name, body, place in fields.entries(section):
        with at(place):
            entries[name] = reader(name, fields.as_mapping(body, quoted(name)), place, parameters)
    return entries


def _read_component(name: str, body: fields.Fields, place: Place, known: Parameters) -> Component:
    fields.check_keys(body, schema.keys(schema.Reward))
    ends = read_range(body)
    return Component(
        name,
        adds_to=fields.text(body, "adds_to"),
        count=_read_count(body, known),
        includes=fields.texts(body, "includes"),
        range=(known.number(ends[0]), known.number(ends[1])) if ends else None,
        unit=fields.text(body, "unit"),
        description=fields.text(body, "description"),
        place=place,
    )


def _read_count(body: fields.Fields, parameters: Parameters) -> tuple[float, float] | None:
    with fields.reading(body, "count") as value:
        if not (ends := [parameters.number(end) for end in fields.as_list(value)]):
            return None
        whole = all(end == math.inf or end.is_integer() for end in ends)
        if len(ends) > 2 or not whole or not 0 <= ends[0] <= ends[-1]:
            cause = "A count must be a whole number, or the fewest and the most."
            raise InputError(cause, "Write one such as 1 or [0, 2].")
        return ends[0], ends[-1]


def _read_variable(name: str, body: fields.Fields, place: Place, _: Parameters) -> Variable:
    fields.check_keys(body, schema.keys(schema.Variable))
    return Variable(
        name,
        depends_on=fields.texts(body, "depends_on") if "depends_on" in body else None,
        unaffected_by=fields.texts(body, "unaffected_by"),
        known_if=fields.text(body, "known_if"),
        hidden=fields.flag(body, "hidden"),
        description=fields.text(body, "description"),
        place=place,
    )


def _read_timeline(value: Any) -> dict[str, int]:
    moments: dict[str, int] = {}
    for moment, together in enumerate(fields.as_list(value)):
        for item in fields.as_list(together):
            if (name := fields.as_text(item, "Each item of the timeline")) in moments:
                raise InputError(f"The timeline lists {quoted(name)} twice.", "Keep one of them.")
            moments[name] = moment
    return moments


def _read_waiver(value: Any) -> Waiver:
    body = fields.as_mapping(value, "Each waiver")
    fields.check_keys(body, schema.keys(schema.Waiver), required=["rule", "reason"])
    where = fields.texts(body, "at") if "at" in body else None
    rule, reason = fields.text(body, "rule"), fields.text(body, "reason")
    return Waiver(rule, where, reason, fields.place_of(body))


def _read_margin(value: Any, parameters: Parameters) -> float:
    margin = 0.0 if fields.is_empty(value) else parameters.number(value)
    if not 0 <= margin < math.inf:
        raise InputError(
            "tie_margin must be a number that is not negative.", "Give one such as 0.1."
        )
    return margin


def _is_cumulative(word: str) -> bool:
    known = ("remaining", "cumulative")
    if word and word not in known:
        raise InputError(f"claims cannot be {quoted(word)}.", nearest(word, known))
    return word == "cumulative"
