"""SilverDecisions' expressions and variables, which are those of math.js."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from dtrgraph.formats.imported import Placed, unused
from dtrgraph.formats.peers import translation
from dtrgraph.formats.peers.translation import Operator, Scope, Term, fill, named, translate
from dtrgraph.model import fields, limits
from dtrgraph.model.errors import InputError, at, nearest
from dtrgraph.model.parameters import SAVED_DRAW
from dtrgraph.model.values import NUMERAL, Amount
from dtrgraph.model.wording import quoted

_NAME = r"(?:[^\W\d]|\$)[\w$]*"
MATH_JS = translation.Dialect(
    tool="SilverDecisions",
    tokens=re.compile(rf"(?P<number>{NUMERAL})|(?P<name>{_NAME})|[<>=!]=|\S"),
    operators={
        **translation.ARITHMETIC,
        **dict.fromkeys(("%", "mod"), Operator(translation.PRODUCT, "mod({0}, {1})")),
        "and": Operator(translation.AND),
        "or": Operator(translation.OR),
    },
    functions={
        **translation.COMMON_FUNCTIONS,
        ("log", 2): "log({0}) / log({1})",
        ("log2", 1): "log({0}) / log(2)",
        ("pow", 2): "{0}^{1}",
        ("square", 1): "{0}^2",
        ("cube", 1): "{0}^3",
        ("mod", 2): "mod({0}, {1})",
        ("round", 1): "round({0})",
        ("round", 2): "round({0}, {1})",
        ("sign", 1): translation.SIGN_OF,
        ("fix", 1): "if({0} < 0, ceil({0}), floor({0}))",
        ("xor", 2): translation.XOR,
        ("add", 2): "{0} + {1}",
        ("subtract", 2): "{0} - {1}",
        ("multiply", 2): "{0} * {1}",
        ("divide", 2): "{0} / {1}",
        ("fraction", 2): "{0} / {1}",
    },
    side_by_side=True,
)
CONSTANTS = {"pi": math.pi, "PI": math.pi, "e": math.e, "E": math.e, "true": 1, "false": 0}

_SAMPLERS = {
    *("random", "randomInt", "Uniform", "Exponential", "Normal", "Pareto", "Weibull", "Triangular"),
    *("Trapezoidal", "LogNormal", "Gamma", "Loglogistic", "Erlang", "Bernoulli", "Binomial"),
    *("Geometric", "Poisson"),
}
_DISTRIBUTIONS = {
    ("random", 0): "uniform(0, 1)",
    ("random", 1): "uniform(0, {0})",
    ("random", 2): "uniform({0}, {1})",
    ("Uniform", 2): "uniform({0}, {1})",
    ("Normal", 2): "normal({0}, {1})",
    ("LogNormal", 2): "lognormal({0}, {1})",
    ("Triangular", 3): "triangular({0}, {2}, {1})",
    ("Exponential", 1): "gamma(1, {0})",
    ("Gamma", 2): "gamma({0}, {1})",  # a scale, though the tool's own comment calls it a rate
    ("Erlang", 2): "gamma(floor({0}), {1} / floor({0}))",
}
_DRAWN = Term("`a draw`")
_FRACTION = re.compile(r"\s*([-+]?)(?:(\d{1,300}) +)?(\d{1,300}) */ *(\d{1,300})\s*", re.ASCII)
_STATEMENT = re.compile(rf"\s*({_NAME})\s*(?:\(([^()]*)\))?\s*=(?!=)(.*)", re.DOTALL)
_MOST_CALLS = 1000  # of the file's own functions, in one expression


class _Function(NamedTuple):
    arguments: list[str]
    body: str
    variables: Variables


Variables = dict[str, Term | _Function]


class Code:
    """Runs a file's assignments into parameters. A variable that is set again gets a new one."""

    def __init__(self) -> None:
        self.parameters = Placed()
        self.undrawn: dict[str, str] = {}
        self._draws: list[tuple[str, list[Term]]] = []
        self._calls = self._depth = 0

    def run(self, holder: fields.Fields, inherited: Variables) -> Variables:
        """The variables after the `code` of the model or of a node."""
        if not holder.get("code"):
            return inherited
        variables, place = dict(inherited), fields.place_of(holder, "code")
        with at(place):
            statements = list(_statements(fields.text(holder, "code")))
            last = {name: index for index, (name, _, _) in enumerate(statements)}
            for index, (name, arguments, body) in enumerate(statements):
                if arguments is not None:
                    variables[name] = _Function(re.findall(_NAME, arguments), body, variables)
                    continue
                saved = fields.mapping(holder, "expressionScope") if last[name] == index else {}
                ours = unused(translation.parameter_name(name), self.parameters)
                entry = self._assigned(ours, body, variables, saved.get(name))
                self.parameters.put(ours, entry, place)
                variables[name] = named(ours)
        return variables

    def amount(self, typed: Any, variables: Variables) -> Amount:
        """An edge's probability or payoff."""
        text = _without_comments(fields.as_text(typed, "A probability or payoff")).strip()
        if mixed := _FRACTION.fullmatch(text):
            sign, whole, above, below = mixed.groups()
            return f"{sign}({whole} + {above}/{below})" if whole else f"{sign}{above}/{below}"
        term = self._start(text or "0", variables)
        if self._draws:
            cause = f"{quoted(text)} draws a random number on a branch, so it has no one value."
            raise InputError(cause, "Draw it into a variable, and recalculate before saving.")
        return term.amount()

    def _assigned(self, name: str, body: str, variables: Variables, saved: Any) -> Any:
        term = self._start(body, variables)
        if not self._draws:
            return term.amount()
        if (value := stored_number(saved)) is None:
            cause = f"The variable {quoted(name)} is drawn at random, and its draw was not saved."
            raise InputError(cause, "Set it only once, and recalculate before saving.")
        entry = {"value": value, "description": f"{SAVED_DRAW} {body.strip()}"}
        sampler, arguments = self._draws[0]
        form = _DISTRIBUTIONS.get((sampler, len(arguments)))
        if form and term == _DRAWN and len(self._draws) == 1:
            return entry | {"distribution": fill(form, arguments).text}
        self.undrawn[name] = body.strip()
        return entry

    def _start(self, text: str, variables: Variables) -> Term:
        self._draws, self._calls, self._depth = [], 0, 0
        return self._translate(text, variables)

    def _translate(self, text: str, variables: Variables) -> Term:
        def name(word: str) -> Term:
            if isinstance(found := variables.get(word), Term):
                return found
            if word in CONSTANTS:
                return Term(repr(CONSTANTS[word]))
            cause = f"The variable {quoted(word)} in {quoted(text.strip())} is not defined."
            raise InputError(cause, nearest(word, variables))

        def call(word: str, arguments: list[Term]) -> Term | None:
            if isinstance(found := variables.get(word), _Function):
                return self._inline(word, found, arguments)
            if word in _SAMPLERS:
                self._draws.append((word, arguments))
                return _DRAWN
            if word in ("sum", "mean") and arguments:
                total = Term(" + ".join(each.within(translation.SUM) for each in arguments), 0)
                return total if word == "sum" else fill(f"{{0}} / {len(arguments)}", [total])
            return None

        return translate(text, MATH_JS, Scope(name, call))

    def _inline(self, name: str, function: _Function, arguments: list[Term]) -> Term:
        if len(arguments) != len(function.arguments):
            cause = f"The function {quoted(name)} is given the wrong number of arguments."
            raise InputError(cause, f"It takes {len(function.arguments)}.")
        self._calls, self._depth = self._calls + 1, self._depth + 1
        remedy = f"Write {quoted(name)} without calling itself."
        limits.enforce(self._depth, 8, "functions that call each other", remedy)
        limits.enforce(self._calls, _MOST_CALLS, "calls in an expression", remedy)
        bound: Variables = dict(zip(function.arguments, arguments, strict=True))
        term = self._translate(function.body, function.variables | bound)
        self._depth -= 1
        return term


def stored_number(stored: Any) -> float | None:
    """A number as SilverDecisions saves it, or None if there is none.

    >>> stored_number("-2 3/4"), stored_number({"mathjs": "Fraction", "n": "1", "d": "4"})
    (-2.75, 0.25)
    """
    try:
        if isinstance(stored, Mapping):
            value = float(stored.get("s", 1)) * float(stored["n"]) / float(stored["d"])
        elif mixed := _FRACTION.fullmatch(stored):
            sign, whole, above, below = mixed.groups()
            value = float(int(whole or 0) + Fraction(int(above), int(below))) * float(f"{sign}1")
        else:
            value = float(stored)
    except (KeyError, TypeError, ValueError, ArithmeticError):
        return None
    return value if math.isfinite(value) else None


def _without_comments(text: str) -> str:
    return re.sub("#.*", "", text)


def _statements(code: str) -> Iterator[tuple[str, str | None, str]]:
    """Each assignment's name, its arguments if it defines a function, and its expression."""
    statement = ""
    for piece in re.split(r"[\n;]", _without_comments(code)):
        statement += piece
        unfinished = statement.rstrip().endswith(tuple("+-*/^=?:"))
        if unfinished or statement.count("(") > statement.count(")"):
            statement += " "
        elif found := _STATEMENT.fullmatch(statement):
            yield found[1], found[2], found[3]
            statement = ""
        elif "=" not in statement:  # it sets nothing
            statement = ""
        else:
            break
    if statement.strip():
        cause = f"{quoted(statement.strip())} is not a plain assignment."
        raise InputError(cause, "Write one such as: cost = 2 * price.")
