"""Amua's expressions, parameters and distributions."""

from __future__ import annotations

import math
import re
from typing import Any
from xml.etree.ElementTree import Element

from dtrgraph.formats.imported import Placed, unused
from dtrgraph.formats.peers import translation
from dtrgraph.formats.peers.amua_laws import LAWS
from dtrgraph.formats.peers.amua_tables import look_up, table_mean
from dtrgraph.formats.peers.translation import Operator, Scope, Term, fill, named, translate
from dtrgraph.formats.peers.xml_text import line_of, text_of
from dtrgraph.model.errors import InputError, Place, at, nearest
from dtrgraph.model.values import NUMERAL, Amount
from dtrgraph.model.wording import quoted

_LETTER = r"[^\s,;()\[\]+\-*/%&|^=<>!'\"]"
AMUA = translation.Dialect(
    tool="Amua",
    tokens=re.compile(
        rf"""(?P<number>{NUMERAL}(?!{_LETTER}))|(?P<name>{_LETTER}+|'[^']*'|"[^"]*")|[<>=!]=|\^\||\S"""
    ),
    operators={
        **translation.ARITHMETIC,
        "%": Operator(translation.PRODUCT, "if({0} < 0, -1, 1) * mod(abs({0}), abs({1}))"),
        "&": Operator(translation.OR, "{0} and {1}"),
        "|": Operator(translation.OR, "{0} or {1}"),
        "^|": Operator(translation.OR, translation.XOR),
    },
    functions={
        **translation.COMMON_FUNCTIONS,
        ("if", 3): "if({0}, {1}, {2})",
        ("bound", 3): "min(max({0}, {1}), {2})",
        ("logb", 2): "log({0}) / log({1})",
        ("logit", 1): "logit({0})",
        ("logistic", 1): "logistic({0})",
        ("round", 1): "floor({0} + 0.5)",
        ("signum", 1): translation.SIGN_OF,
        ("rateToProb", 1): "rate_to_prob({0})",
        ("probToRate", 1): "prob_to_rate({0})",
        ("probRescale", 3): "rate_to_prob(prob_to_rate({0}, {1}), {2})",
    },
    sign_before_power=True,
)

_CONSTANTS = {"pi": math.pi, "e": math.e, "true": 1, "false": 0}
_DRAW, _MEAN = Term("~"), Term("E")
_DIRICHLET = re.compile(r"Dir\(\[([^\[\]]*)\],~\)")


class Expressions:
    """A model's parameters, and the translation of whatever refers to them."""

    def __init__(self, model: Element, file: str) -> None:
        self.parameters = Placed()
        self.undrawn: dict[str, str] = {}
        self._simulates = text_of(model, "simType") == "1"
        self._tables = {text_of(table, "name"): table for table in model.findall("Table")}
        declared = [*model.findall("Parameter"), *model.findall("Variable")]
        self._names = {text_of(each, "name") for each in declared}
        self._parts = {
            text_of(each, "name"): found[1].split(",")
            for each in declared
            if (found := _DIRICHLET.fullmatch(text_of(each, "expression").replace(" ", "")))
        }
        self._known: dict[str, Amount] = {}
        for element in declared:
            place = Place(file, line_of(element))
            with at(place):
                self._add_parameter(element, place)

    def amount(self, text: str) -> Amount:
        """A node's probability, cost or payoff."""
        if text not in self._known:
            self._known[text] = self._translate(text, None).amount()
        return self._known[text]

    def _add_parameter(self, element: Element, place: Place) -> None:
        typed = text_of(element, "name")
        name = translation.parameter_name(typed)
        if not name or name in self.parameters:
            raise InputError(f"The name {quoted(name)} is blank or is used twice.", "Rename it.")
        entry: dict[str, Any] = {}
        if typed in self._parts:
            counts = [f"{i}={self.amount(count)}" for i, count in enumerate(self._parts[typed])]
            entry["distribution"] = f"dirichlet({', '.join(counts)})"
        else:
            entry = self._value(name, element, place)
            ends = [text_of(element, "sensMin"), text_of(element, "sensMax")]
            if all(ends):
                entry["range"] = _ascending([self.amount(end) for end in ends])
        if notes := text_of(element, "notes"):
            entry["description"] = notes
        self.parameters.put(name, entry, place)

    def _value(self, name: str, element: Element, place: Place) -> dict[str, Any]:
        """A distribution inside a longer expression becomes a parameter of its own."""
        drawn = Placed() if element.tag == "Parameter" else None
        term = self._translate(text_of(element, "expression"), drawn, name)
        for part, entry in (drawn or {}).items():
            if term == named(part):
                return dict(entry)
            self.parameters.put(part, entry, place)
        return {"value": term.amount()}

    def _translate(self, text: str, drawn: Placed | None, owner: str = "") -> Term:
        def call(word: str, arguments: list[Term]) -> Term | None:
            if arguments[-1:] not in ([_DRAW], [_MEAN]):
                return None
            if law := LAWS.get((word, len(arguments) - 1)):
                mean = law.mean_of(word, arguments[:-1])
            elif word in self._tables and len(arguments) == 2:
                mean = table_mean(self._tables[word], arguments[0])
            else:
                return None
            if arguments[-1] == _DRAW and drawn is None and self._simulates:
                cause = f"{quoted(text)} is drawn afresh for each simulated person."
                raise InputError(cause, "Model it as a chance node, or make it a parameter.")
            if arguments[-1] == _MEAN or drawn is None:
                return mean
            if not (law and law.ours):
                self.undrawn[owner] = text
                return mean
            part = unused(f"{owner}_draw", {*self._names, *drawn})
            drawn[part] = {"value": mean.amount(), "distribution": fill(law.ours, arguments).text}
            return named(part)

        scope = Scope(lambda word: self._name(word, text), call, self._item)
        term = translate(text.replace("−", "-"), AMUA, scope)
        if "~" in term.text:
            raise InputError(f"The expression {quoted(text)} is not a number.", "Mend it in Amua.")
        return term

    def _name(self, word: str, text: str) -> Term:
        if word in self._names and word not in self._parts:
            return named(translation.parameter_name(word))
        if word in _CONSTANTS:
            return Term(repr(_CONSTANTS[word]))
        if word in ("~", "E") or word[0] in "'\"":
            return Term(word)
        if word in self._tables or word in self._parts or word in ("f", "F", "Q", "V"):
            cause = f"{quoted(text)} uses a whole table, a matrix, or a distribution's function."
            raise InputError(cause, "Put its value there.")
        cause = f"The name {quoted(word)} in {quoted(text)} is not defined."
        raise InputError(cause, nearest(word, self._names))

    def _item(self, name: str, indices: list[Term]) -> Term:
        if name in self._tables:
            return look_up(self._tables[name], indices)
        *row, part = [index.text for index in indices] or [""]
        if row in ([], ["0"]) and part in map(str, range(len(self._parts.get(name, ())))):
            return named(f"{translation.parameter_name(name)}.{part}")
        cause = f"{quoted(name)} is indexed as a matrix, which dtrgraph does not have."
        raise InputError(cause, "Give each of its elements a parameter.")


def _ascending(ends: list[Amount]) -> list[Amount]:
    return sorted(ends) if all(isinstance(end, float) for end in ends) else ends
