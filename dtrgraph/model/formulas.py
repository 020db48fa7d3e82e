"""The terms of a regression, written as in R: `age + a1 * bmi + log(dose)`.

Each factor is a name or an expression of the one evaluator, so a formula never runs code.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from dtrgraph.model import limits
from dtrgraph.model.errors import InputError
from dtrgraph.model.expressions import parse, spell
from dtrgraph.model.wording import quoted

MOST_TERMS = 500
MOST_POWER = 10

_PIECE = re.compile(r"""`[^`]*`|'[^']*'|"[^"]*"|\*\*|\w+|.""", re.DOTALL)
_CALL = re.compile(r"([\w.]+)\s*\((.*)\)", re.DOTALL)
_ARITHMETIC = "Put arithmetic inside I(), as in I(weight / height^2) or I(age > 65)."
_ADVICE = {
    **dict.fromkeys(
        ("scale", "center"), "Leave it out: results do not depend on a column's scale."
    ),
    **dict.fromkeys(("bs", "ns", "cr", "s", "rcs"), "Use poly(x, 3), or x + max(x - 50, 0)."),
}


class Factor(NamedTuple):
    """A column or an expression. `as_category` is set by `C(...)`."""

    text: str
    as_category: bool = False

    @property
    def column(self) -> str | None:
        """The column's name, if the factor is nothing more."""
        names = parse(self.text).names
        return names[0] if names and self.text == spell(names[0]) else None


Term = tuple[Factor, ...]


@dataclass(frozen=True)
class Formula:
    """Terms, each a product of factors. The intercept is always there, and is not listed."""

    text: str = ""
    terms: tuple[Term, ...] = ()

    @property
    def factors(self) -> tuple[Factor, ...]:
        return tuple(dict.fromkeys(factor for term in self.terms for factor in term))

    @property
    def names(self) -> tuple[str, ...]:
        """The columns and parameters that it reads."""
        return tuple(dict.fromkeys(n for factor in self.factors for n in parse(factor.text).names))

    def __add__(self, other: Formula) -> Formula:
        text = " + ".join(filter(None, (self.text, other.text)))
        return Formula(text, tuple(_distinct([*self.terms, *other.terms])))


def parse_formula(text: str) -> Formula:
    """Parse a formula, or say why it is not one.

    >>> [":".join(factor.text for factor in term) for term in parse_formula("a * b + c^2").terms]
    ['a', 'b', 'a:b', 'c', 'c^2']
    """
    limits.enforce(len(text), limits.EXPRESSION_LENGTH, "characters in a formula", "Shorten it.")
    body = text.strip().removeprefix("~").strip()
    terms = _sum(body) if body else []
    return Formula(body, tuple(term for term in terms if term))


def _sum(text: str) -> list[Term]:
    terms: list[Term] = []
    for sign, part in _split(text, ("+", "-")):
        own = _product(part, "*")
        if sign != "-":
            terms = _distinct(terms + own)
        elif () in own:
            raise InputError("A model always has an intercept.", "Remove the - 1.")
        elif not (gone := set(map(frozenset, own))) <= set(map(frozenset, terms)):
            raise InputError(f"{quoted(text)} takes away a term that it lacks.", _ARITHMETIC)
        else:
            terms = [term for term in terms if frozenset(term) not in gone]
    return terms


def _product(text: str, sign: str) -> list[Term]:
    """`a * b` is a, b and their product. `a:b` is the product alone, and binds more tightly."""
    first, *others = [
        _product(part, ":") if sign == "*" else _power(part) for _, part in _split(text, (sign,))
    ]
    for other in others:
        first = _distinct((first + other if sign == "*" else []) + _crossed(first, other))
    return first


def _power(text: str) -> list[Term]:
    (_, base), *powers = _split(text, ("^", "**"))
    terms = _atom(base)
    if not powers:
        return terms
    if len(powers) > 1:
        raise InputError(f"{quoted(text)} has a power of a power.", _ARITHMETIC)
    if len(terms) == 1 and len(terms[0]) == 1:
        return _powers(terms[0][0], powers[0][1])
    crossed = terms
    for _ in range(_degree(powers[0][1]) - 1):
        crossed = _distinct(crossed + _crossed(crossed, terms))
    return crossed


def _atom(text: str) -> list[Term]:
    if text == "1":
        return [()]
    if text == "0":
        raise InputError("A model always has an intercept.", "Remove the 0.")
    if text.startswith("(") and text.endswith(")"):
        return _sum(text[1:-1])
    call = _CALL.fullmatch(text)
    if not call:
        if len(_split(text, (",",))) > 1:
            raise InputError(f"{quoted(text)} has a comma between terms.", "Join them with +.")
        if (factor := _factor(text)).column is None:
            raise InputError(f"The term {quoted(text)} is not a column.", _ARITHMETIC)
        return [(factor,)]
    function, inside = call.groups()
    if function in ("C", "factor", "as.factor"):
        return [(_factor(inside)._replace(as_category=True),)]
    if function == "poly":
        if len(arguments := _split(inside, (",",))) != 2:
            raise InputError(f"{quoted(text)} needs a column and a degree.", "Write poly(x, 2).")
        return _powers(_factor(arguments[0][1]), arguments[1][1])
    if function in _ADVICE:
        raise InputError(f"A formula cannot call {quoted(function)}.", _ADVICE[function])
    return [(_factor(inside if function == "I" else text),)]


def _factor(text: str) -> Factor:
    text = text.strip()
    names = parse(text).names
    return Factor(spell(names[0]) if names and text.strip("`") == names[0] else text)


def _powers(factor: Factor, degree: str) -> list[Term]:
    """A power comes with the lower ones, so that the fit does not depend on where zero lies."""
    base = factor.text if factor.column else f"({factor.text})"
    return [(factor,), *((Factor(f"{base}^{k}"),) for k in range(2, _degree(degree) + 1))]


def _degree(text: str) -> int:
    if text not in map(str, range(1, MOST_POWER + 1)):
        cause = f"The power {quoted(text)} is not a whole number from 1 to {MOST_POWER}."
        raise InputError(cause, _ARITHMETIC)
    return int(text)


def _crossed(left: list[Term], right: list[Term]) -> list[Term]:
    limits.enforce(len(left) * len(right), 20 * MOST_TERMS, "products of terms", "Use fewer.")
    return [tuple(dict.fromkeys(a + b)) for a in left for b in right]


def _distinct(terms: list[Term]) -> list[Term]:
    firsts: dict[frozenset[Factor], Term] = {}
    for term in terms:
        firsts.setdefault(frozenset(term), term)
    limits.enforce(len(firsts), MOST_TERMS, "terms in a formula", "Use fewer.")
    return list(firsts.values())


def _split(text: str, signs: tuple[str, ...]) -> list[tuple[str, str]]:
    """Cut at the signs that stand outside brackets and quotes: each part, after its sign."""
    parts, depth = [["", ""]], 0
    for piece in _PIECE.findall(text):
        depth += (piece == "(") - (piece == ")")
        limits.enforce(depth, 20, "brackets inside each other", "Use derived columns.")
        if depth < 0:
            break
        if depth == 0 and piece in signs:
            parts.append([piece, ""])
        else:
            parts[-1][1] += piece
    if depth or not all(part.strip() for _, part in parts):
        cause = f"{quoted(text)} has a bracket or a sign with nothing to match it."
        raise InputError(cause, "Write terms such as age + sex * dose + log(weight).")
    return [(sign, part.strip()) for sign, part in parts]
