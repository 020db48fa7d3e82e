"""Named numbers, which may be defined through each other in any order."""

from __future__ import annotations

import graphlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from dtrgraph.model import fields, schema
from dtrgraph.model.errors import NOWHERE, InputError, Place, at, nearest
from dtrgraph.model.expressions import Scope, evaluate, names_in, parse
from dtrgraph.model.values import Amount, amount
from dtrgraph.model.wording import quoted


@dataclass(frozen=True)
class Parameter:
    name: str
    value: Amount
    range: tuple[Amount, Amount] | None = None
    distribution: str = ""
    source: str = ""
    description: str = ""
    unit: str = ""
    place: Place = NOWHERE
    replaced: Amount | None = None  # the file's own value, where `--set` gave another


@dataclass(frozen=True)
class Parameters:
    """A model's parameters, by name and in file order."""

    by_name: dict[str, Parameter]

    @cached_property
    def values(self) -> dict[str, float]:
        """The base case."""
        return {name: float(value) for name, value in self.resolve({}).items()}

    @property
    def overridden(self) -> bool:
        return any(each.replaced is not None for each in self.by_name.values())

    def resolve(self, given: Scope) -> dict[str, Any]:
        """Every parameter's value when some are given, as numbers or as arrays of draws."""
        scope = dict(given)
        for name in self._order:
            if name not in given:
                with at(self.by_name[name].place):
                    scope[name] = evaluate(self.by_name[name].value, scope)
        return scope

    def number(self, value: Any) -> float:
        """The base-case value of something typed where a number goes."""
        return float(evaluate(amount(value), self.values))

    @cached_property
    def _order(self) -> list[str]:
        needs = {}
        for name, parameter in self.by_name.items():
            with at(parameter.place):
                if isinstance(parameter.value, str):
                    parse(parameter.value).require(self.by_name)
                needs[name] = names_in(parameter.value)
        try:
            return list(graphlib.TopologicalSorter(needs).static_order())
        except graphlib.CycleError as error:
            circle = error.args[1]
            raise InputError(
                f"Parameters are defined through each other: {' → '.join(circle)}.",
                "Give one of them a number.",
                self.by_name[circle[0]].place,
            ) from None


def read_parameters(declared: fields.Fields, overrides: Mapping[str, Any]) -> Parameters:
    """Read the `parameters` key, with values that replace the file's own."""
    by_name = {}
    for name, body, place in fields.entries(declared):
        with at(place):
            by_name[name] = _read_parameter(name, body, place)
    for name, value in overrides.items():
        if name not in by_name:
            raise InputError(
                f"There is no parameter {quoted(name)} to set.", nearest(name, by_name)
            )
        own = by_name[name]
        by_name[name] = replace(own, value=amount(value), replaced=own.value)
    return Parameters(by_name)


def read_range(body: fields.Fields, key: str = "range") -> tuple[Amount, Amount] | None:
    """The two ends under a key, if it is there."""
    with fields.reading(body, key) as value:
        if fields.is_empty(value):
            return None
        if len(ends := fields.as_list(value)) != 2:
            raise InputError(f"{quoted(key)} must have two ends.", "Write it as [low, high].")
        low, high = amount(ends[0]), amount(ends[1])
        if isinstance(low, float) and isinstance(high, float) and not low <= high:
            raise InputError(f"{quoted(key)} ends below its start.", "Write it as [low, high].")
        return low, high


def _read_parameter(name: str, body: Any, place: Place) -> Parameter:
    if name == "rest" or not isinstance(amount(name), str):
        cause = f"A parameter cannot be called {quoted(name)}, which already means a number."
        raise InputError(cause, "Give it another name.")
    if not isinstance(body, Mapping):
        return Parameter(name, amount(body), place=place)
    fields.check_keys(body, schema.keys(schema.Parameter), required=["value"])
    words = {
        key: fields.text(body, key) for key in ("distribution", "source", "description", "unit")
    }
    with fields.reading(body, "value") as value:
        return Parameter(name, amount(value), read_range(body), place=place, **words)  # type: ignore[arg-type]
