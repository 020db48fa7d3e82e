"""Named policies: for each decision, the cases in which each action is taken."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from dtrgraph.model import fields, schema
from dtrgraph.model.errors import InputError, Place, at
from dtrgraph.model.parameters import Parameters
from dtrgraph.model.values import REST
from dtrgraph.model.wording import number, quoted

PROBABILITY_TOLERANCE = 1e-6


@dataclass(frozen=True)
class Case:
    """Where `condition` holds, take each action with its probability. An empty one always holds."""

    condition: str
    actions: dict[str, float]
    place: Place


@dataclass(frozen=True)
class Regime:
    """The first case that holds decides. A decision without cases is taken optimally."""

    name: str
    cases: dict[str, tuple[Case, ...]]
    place: Place


def read_regimes(declared: fields.Fields, parameters: Parameters) -> dict[str, Regime]:
    """Read the `regimes` key."""
    regimes = {}
    for name, body, place in fields.entries(declared):
        with at(place):
            rules = fields.entries(fields.as_mapping(body, f"The regime {quoted(name)}"))
            cases = {key: _read_cases(rule, where, parameters) for key, rule, where in rules}
            regimes[name] = Regime(name, cases, place)
    return regimes


def read_shares(body: fields.Fields, parameters: Parameters) -> dict[str, float]:
    """Read `{action: probability}`, which must be a whole distribution."""
    typed = {action: value for action, value, _ in fields.entries(body)}
    shares = {a: parameters.number(value) for a, value in typed.items() if value != REST}
    if len(typed) == len(shares) + 1:
        shares = {action: shares.get(action, 1 - sum(shares.values())) for action in typed}
    total = sum(shares.values())
    if not abs(total - 1) <= PROBABILITY_TOLERANCE or min(shares.values()) < -1e-12:
        raise InputError(
            f"The actions' probabilities are {', '.join(map(number, shares.values())) or 'empty'}.",
            "Give each a probability between 0 and 1, so that they add up to 1.",
        )
    return shares


def _read_cases(rule: Any, place: Place, parameters: Parameters) -> tuple[Case, ...]:
    with at(place):
        if isinstance(rule, Mapping) and "action" in rule:
            rule = [rule]
        if not isinstance(rule, list | tuple):
            return (Case("", _read_actions(rule, parameters), place),)
        cases = tuple(_read_case(fields.as_mapping(case, "Each case"), parameters) for case in rule)
        if not cases or not all(case.condition for case in cases[:-1]):
            raise InputError(
                "A rule needs at least one case, and only its last may be without an if.",
                "Write it as [{if: condition, action: a}, {action: b}].",
            )
        return cases


def _read_case(body: fields.Fields, parameters: Parameters) -> Case:
    fields.check_keys(body, schema.keys(schema.Case), required=["action"])
    with fields.reading(body, "action") as action:
        actions = _read_actions(action, parameters)
    return Case(fields.text(body, "if"), actions, fields.place_of(body))


def _read_actions(value: Any, parameters: Parameters) -> dict[str, float]:
    if isinstance(value, Mapping):
        return read_shares(value, parameters)
    return {fields.as_text(value, "An action"): 1.0}
