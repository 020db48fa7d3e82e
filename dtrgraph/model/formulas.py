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
from dtrgraph.model.values import as_number
from dtrgraph.model.wording import listing, quoted

MOST_TERMS = 500
MOST_POWER = 10
MOST_DF = 50

_PIECE = re.compile(r"""`[^`]*`|'[^']*'|"[^"]*"|\*\*|%in%|\w+|.""", re.DOTALL)
_CALL = re.compile(r"([\w.]+)\s*\((.*)\)", re.DOTALL)
_ARITHMETIC = "Put arithmetic inside I(), as in I(weight / height^2) or I(age > 65)."
_NO_INTERCEPT = "A model always has an intercept."
_SPLINE = "Use ns(x, df=3), a natural cubic spline, or bs(x, df=4)."
_ADVICE = {
    **dict.fromkeys(("cr", "cs", "cc", "s", "rcs", "pspline"), _SPLINE),
    **dict.fromkeys(("power", "square"), "Write I(x^2)."),
    "log1p": "Write log(1 + x).",
    "log2": "Write I(log(x) / log(2)).",
    "standardize": "Use scale(x).",
    "relevel": "Use the column as it is: results do not depend on the reference level.",
    "Q": "Put the name in `backquotes`.",
    "offset": "Take it away from the reward instead.",
}
_OPTIONS = {  # of each call that is about a whole column; the first may go unnamed
    **dict.fromkeys(("C", "factor", "as.factor", "center", "scale"), tuple[str, ...]()),
    "poly": ("degree", "raw"),
    "bs": ("df", "knots", "degree"),
    "ns": ("df", "knots"),
}
_FOREIGN = re.compile(  # numpy's and R's names for functions, outside quotes
    r"""(`[^`]*`|'[^']*'|"[^"]*")|(?<![\w.])(?:np\.|numpy\.|math\.)?(\w+)(?=\s*\()"""
)
_OUR_NAMES = {"maximum": "max", "pmax": "max", "minimum": "min", "pmin": "min"}
_OUR_NAMES |= {"where": "if", "ifelse": "if"}


class Basis(NamedTuple):
    """A transform that learns its centre or its knots from the study's patients."""

    kind: str  # center, scale, poly, bs or ns
    typed: str
    degree: int = 3
    knots: tuple[float, ...] | int = 0  # the inner ones, or how many to put at quantiles


class Factor(NamedTuple):
    """A column or an expression. `as_category` is set by `C(...)`."""

    text: str
    as_category: bool = False
    basis: Basis | None = None

    @property
    def typed(self) -> str:
        """As it is written in a formula."""
        if self.basis:
            return self.basis.typed
        if self.as_category:
            return f"C({self.text})"
        return self.text if self.column else f"I({self.text})"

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
    if body and len(_split(body, ("~",))) > 1:
        raise InputError(f"{quoted(body)} names an outcome.", "Give only the terms after the ~.")
    if re.match(r"-\s*1\b", body):
        raise InputError(_NO_INTERCEPT, "Remove the - 1.")
    ours = _FOREIGN.sub(_translated, body)
    terms = _sum(ours) if body else []
    return Formula(body, tuple(term for term in terms if term))


def _translated(call: re.Match[str]) -> str:
    literal, function = call.groups()
    if function in _ADVICE:
        raise InputError(f"A formula cannot call {quoted(function)}.", _ADVICE[function])
    return str(literal or _OUR_NAMES.get(function, function))


def _sum(text: str) -> list[Term]:
    terms: list[Term] = []
    for sign, part in _split(text, ("+", "-")):
        own = _product(part, "*")
        if sign != "-":
            terms = _distinct(terms + own)
        elif () in own:
            raise InputError(_NO_INTERCEPT, "Remove the - 1.")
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
    if len(_split(text, ("/", "%in%"))) > 1:
        remedy = "For a ratio write it inside I(), as in I(a / b). For b within a, write a + a:b."
        raise InputError(f"{quoted(text)} could be a ratio or a nesting.", remedy)
    (_, base), *powers = _split(text, ("^", "**"))
    terms = _atom(base)
    if not powers:
        return terms
    if len(powers) > 1:
        raise InputError(f"{quoted(text)} has a power of a power.", _ARITHMETIC)
    if len(terms) == 1 and len(terms[0]) == 1:
        return _powers(terms[0][0], powers[0][1])
    crossed = terms
    for _ in range(_whole(powers[0][1], "power") - 1):
        crossed = _distinct(crossed + _crossed(crossed, terms))
    return crossed


def _atom(text: str) -> list[Term]:
    if text == "1":
        return [()]
    if text == "0":
        raise InputError(_NO_INTERCEPT, "Remove the 0.")
    if text == ".":
        raise InputError("A formula cannot say . for every column.", "Name each term.")
    if text[0] + text[-1] == "()":
        return _sum(text[1:-1])
    if text[0] + text[-1] == "{}":
        return [(_factor(text[1:-1]),)]
    if call := _CALL.fullmatch(text):
        return _call(text, *call.groups())
    if len(_split(text, (",",))) > 1:
        raise InputError(f"{quoted(text)} has a comma between terms.", "Join them with +.")
    if (factor := _factor(text)).column is None:
        raise InputError(f"The term {quoted(text)} is not a column.", _ARITHMETIC)
    return [(factor,)]


def _call(text: str, function: str, inside: str) -> list[Term]:
    if function not in _OPTIONS:
        return [(_factor(inside if function == "I" else text),)]
    first, *others = (part for _, part in _split(inside, (",",)))
    factor, options = _factor(first), _options(text, others, _OPTIONS[function])
    if function == "poly":
        typed = options.get("degree", "1")
        if options.get("raw", "").lower() in ("t", "true"):
            return _powers(factor, typed)
        degree = _whole(typed, "degree")
        basis = Basis(function, f"poly({factor.text}, {degree})", degree)
        return [(factor._replace(basis=basis),)]
    if function in ("center", "scale"):
        return [(factor._replace(basis=Basis(function, f"{function}({factor.text})")),)]
    if function in ("bs", "ns"):
        return [(factor._replace(basis=_spline(text, function, options)),)]
    return [(factor._replace(as_category=True),)]


def _options(text: str, arguments: list[str], known: tuple[str, ...]) -> dict[str, str]:
    options = {}
    for position, argument in enumerate(arguments):
        key, _, value = (part.strip() for part in argument.rpartition("="))
        key = key or (known[0] if known and not position else "")
        if key not in known or key in options:
            remedy = f"Its options are {listing(known)}." if known else "Give it the column alone."
            raise InputError(f"{quoted(text)} cannot take {quoted(argument)}.", remedy)
        options[key] = value
    return options


def _spline(text: str, kind: str, options: dict[str, str]) -> Basis:
    """`df` counts columns, without the intercept, as it does in R's splines package."""
    degree = _whole(options.get("degree", "3"), "degree")
    if "knots" not in options:
        fewest = degree if kind == "bs" else 1
        df = _whole(options.get("df", str(fewest)), "df", fewest, MOST_DF)
        return Basis(kind, text, degree, df - fewest)
    typed = options["knots"].removeprefix("c").strip("()[] ").split(",")
    knots = [knot for each in typed if (knot := as_number(each.strip())) is not None]
    if "df" in options or len(knots) < len(typed):
        remedy = "Give either df=4, or numbers as in knots=[40, 60]."
        raise InputError(f"The knots of {quoted(text)} are not clear.", remedy)
    return Basis(kind, text, degree, tuple(knots))


def _factor(text: str) -> Factor:
    text = text.strip()
    if inner := next((call[2] for call in _FOREIGN.finditer(text) if call[2] in _OPTIONS), ""):
        cause = f"{inner}() cannot stand inside the expression {quoted(text)}."
        raise InputError(cause, "Make it a term of its own, or subtract a number: I((x - 50)^2).")
    names = parse(text).names
    return Factor(spell(names[0]) if names and text.strip("`") == names[0] else text)


def _powers(factor: Factor, degree: str) -> list[Term]:
    """A power comes with the lower ones, so that the fit does not depend on where zero lies."""
    if factor.basis or factor.as_category:
        raise InputError(f"{quoted(factor.typed)} cannot have a power.", "Use poly(x, 2).")
    base = factor.text if factor.column else f"({factor.text})"
    higher = range(2, _whole(degree, "power") + 1)
    return [(factor,), *((Factor(f"{base}^{k}"),) for k in higher)]


def _whole(text: str, what: str, fewest: int = 1, most: int = MOST_POWER) -> int:
    if text not in map(str, range(fewest, most + 1)):
        cause = f"The {what} {quoted(text)} is not a whole number from {fewest} to {most}."
        raise InputError(cause, _ARITHMETIC if what == "power" else "Use one that is.")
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
        depth += (piece in ("(", "[", "{")) - (piece in (")", "]", "}"))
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
