"""Named sets of parameter values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from dtrgraph.model import fields
from dtrgraph.model.errors import Place, at
from dtrgraph.model.parameters import Parameters
from dtrgraph.model.wording import quoted


@dataclass(frozen=True)
class Scenario:
    name: str
    values: dict[str, float]
    place: Place


def read_scenarios(declared: Any, parameters: Parameters) -> list[Scenario]:
    """Read the `scenarios` key. Names in a value mean the base case, so `cost: 2 * cost` works."""
    scenarios = []
    for name, body, place in fields.entries(fields.as_mapping(declared, '"scenarios"')):
        values = {}
        with at(place):
            for key, value, line in fields.entries(fields.as_mapping(body, quoted(name))):
                with at(line):
                    values[key] = parameters.number(value)
                    parameters.setting(values)
        scenarios.append(Scenario(name, values, place))
    return scenarios
