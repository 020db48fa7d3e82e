"""Another tool's expression as one of ours with the same meaning. A `Dialect` says what differs."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dtrgraph.model import limits
from dtrgraph.model.errors import InputError
from dtrgraph.model.expressions import spell
from dtrgraph.model.values import REST, Amount, amount, as_number
from dtrgraph.model.wording import quoted

CHOICE, OR, AND, COMPARE, SUM, PRODUCT, SIDE_BY_SIDE, SIGN, POWER, ATOM = range(10)
"""How tightly each kind of operator binds."""


class Term(NamedTuple):
    """A piece of one of our expressions, with the loosest operator that is bare in it."""

    text: str
    level: int = ATOM

    def within(self, level: int) -> str:
        return self.text if self.level >= level else f"({self.text})"

    def amount(self) -> Amount:
        return amount(self.text)


class Operator(NamedTuple):
    level: int  # in the other tool
    form: str = ""  # ours, where it is not the same sign between the same operands


ARITHMETIC = {
    **dict.fromkeys(("==", "!=", "<", ">", "<=", ">="), Operator(COMPARE)),
    **dict.fromkeys("+-", Operator(SUM)),
    **dict.fromkeys("*/", Operator(PRODUCT)),
    "^": Operator(POWER),
}
XOR = "({0} != 0) != ({1} != 0)"
COMMON_FUNCTIONS = {
    **{(f, 1): f + "({0})" for f in ("abs", "sqrt", "exp", "log", "log10", "sin", "cos")},
    ("floor", 1): "floor({0})",
    ("ceil", 1): "ceil({0})",
    ("tan", 1): "sin({0}) / cos({0})",
    ("sinh", 1): "(exp({0}) - exp(-{0})) / 2",
    ("cosh", 1): "(exp({0}) + exp(-{0})) / 2",
    ("tanh", 1): "2 * logistic(2 * {0}) - 1",
    ("cbrt", 1): "if({0} < 0, -1, 1) * abs({0})^(1 / 3)",
    ("hypot", 2): "sqrt({0}^2 + {1}^2)",
}
SIGN_OF = "({0} > 0) - ({0} < 0)"


@dataclass(frozen=True)
class Dialect:
    tool: str
    tokens: re.Pattern[str]  # with the groups `number` and `name`
    operators: Mapping[str, Operator]
    functions: Mapping[tuple[str, int], str]  # our form for each name and number of arguments
    side_by_side: bool = False  # 2x multiplies
    sign_before_power: bool = False  # -2^2 is 4


class Scope(NamedTuple):
    """What a file's own names and calls stand for. `call` gives None for those it leaves alone."""

    name: Callable[[str], Term]
    call: Callable[[str, list[Term]], Term | None]
    item: Callable[[str, list[Term]], Term] | None = None  # name[row, column]


def translate(text: str, dialect: Dialect, scope: Scope) -> Term:
    _enforce_length(text)
    if as_number(text) is not None:
        return Term(text.strip(), SIGN if text.strip()[0] in "+-" else ATOM)
    parser = _Parser(text, dialect, scope)
    term = parser.expression(CHOICE)
    parser.expect("")
    return term


def fill(form: str, arguments: Sequence[Term]) -> Term:
    """One of our forms with its operands, bracketed where they need it."""
    is_call = re.fullmatch(r"\w+\((\{\d+\}(, )?)+\)", form)
    text = form.format(*(each.within(CHOICE if is_call else ATOM) for each in arguments))
    _enforce_length(text)
    return Term(text, ATOM if is_call or re.fullmatch(r"\{\d\}", form) else CHOICE)


def parameter_name(name: str) -> str:
    """A name that we can use: `rest` and `inf` already mean numbers."""
    name = name.replace("`", "'")
    return name if name != REST and isinstance(amount(name), str) else f"{name}_"


def named(name: str) -> Term:
    return Term(spell(name))


def _enforce_length(text: str) -> None:
    limits.enforce(len(text), limits.EXPRESSION_LENGTH, "characters in an expression", "Split it.")


class _Parser:
    """Precedence climbing, which writes our text as it goes."""

    def __init__(self, text: str, dialect: Dialect, scope: Scope) -> None:
        self.text, self.dialect, self.scope = text, dialect, scope
        found = [(token.lastgroup, token.group()) for token in dialect.tokens.finditer(text)]
        self.kinds = [kind for kind, _ in found] + [None] * 3
        self.words = [word for _, word in found] + [""] * 3
        self.at = self.depth = 0

    def expression(self, least: int) -> Term:
        self.depth += 1
        limits.enforce(self.depth, 100, "brackets inside each other", "Split the expression.")
        left, compared = self._operand(), False
        while True:
            word = self.words[self.at]
            if (operator := self.dialect.operators.get(word)) and operator.level >= least:
                if compared and operator.level == COMPARE:
                    raise self._refusal("chains comparisons")
                compared = operator.level == COMPARE
                left = self._binary(left, word, operator)
            elif self.dialect.side_by_side and least <= SIDE_BY_SIDE and self._starts_factor(0):
                left = _joined(left, "*", self.expression(SIGN), PRODUCT)
            elif word == "?" and least == CHOICE:
                self.at += 1
                then = self.expression(CHOICE)
                self.expect(":")
                left = fill("if({0}, {1}, {2})", [left, then, self.expression(CHOICE)])
            else:
                self.depth -= 1
                return left

    def expect(self, word: str) -> None:
        if (found := self.words[self.at]) != word:
            raise self._refusal(f"has {quoted(found)} out of place" if found else "ends too soon")
        self.at += 1

    def _binary(self, left: Term, word: str, operator: Operator) -> Term:
        self.at += 1
        after_number = word == "/" and self.kinds[self.at - 2] == self.kinds[self.at] == "number"
        if after_number and self.dialect.side_by_side and self._starts_factor(1):
            right = self._operand()  # 1/2x is half of x
        elif word == "^" and self.dialect.sign_before_power and self._next_are("-", "("):
            raise self._refusal("has ^-(, which Amua does not read as it is written")
        else:
            right = self.expression(operator.level + (word != "^"))
        if operator.form:
            return fill(operator.form, [left, right])
        return _joined(left, word, right, operator.level)

    def _operand(self) -> Term:
        kind, word = self.kinds[self.at], self.words[self.at]
        self.at += 1
        if word in ("-", "+"):
            tight = self.dialect.sign_before_power and self.words[self.at] != "("
            return Term(word + self.expression(ATOM if tight else SIGN).within(POWER), SIGN)
        if word == "not" and "and" in self.dialect.operators:
            return fill("not {0}", [self.expression(SIGN)])
        if kind == "number":
            return Term(word)
        if kind == "name":
            return self._named(word)
        if word == "[":
            raise self._refusal("holds a matrix")
        self.at -= 1
        self.expect("(")
        inside = self.expression(CHOICE)
        self.expect(")")
        return inside

    def _named(self, word: str) -> Term:
        if not (closing := {"(": ")", "[": "]"}.get(self.words[self.at])):
            return self.scope.name(word)
        self.at += 1
        arguments: list[Term] = []
        while self.words[self.at] != closing:
            if arguments:
                self.expect(",")
            arguments.append(self.expression(CHOICE))
        self.at += 1
        if closing == "]":
            if self.scope.item is None:
                raise self._refusal("indexes a matrix")
            return self.scope.item(word, arguments)
        if (own := self.scope.call(word, arguments)) is not None:
            return own
        if word in ("min", "max") and len(arguments) > 1:
            return Term(f"{word}({', '.join(each.text for each in arguments)})")
        if (form := self.dialect.functions.get((word, len(arguments)))) is None:
            raise self._refusal(f"calls {quoted(word)}, a function that dtrgraph does not have")
        return fill(form, arguments)

    def _starts_factor(self, ahead: int) -> bool:
        word = self.words[self.at + ahead]
        is_name = self.kinds[self.at + ahead] == "name" and word not in self.dialect.operators
        return is_name or word == "("

    def _next_are(self, *words: str) -> bool:
        return tuple(self.words[self.at : self.at + len(words)]) == words

    def _refusal(self, fault: str) -> InputError:
        remedy = f"Rewrite it in {self.dialect.tool}, or put its value there."
        return InputError(f"The expression {quoted(self.text)} {fault}.", remedy)


def _joined(left: Term, sign: str, right: Term, level: int) -> Term:
    if sign == "^":
        return Term(f"{left.within(ATOM)}^{right.within(POWER)}", POWER)
    return Term(
        f"{left.within(level + (level == COMPARE))} {sign} {right.within(level + 1)}", level
    )
