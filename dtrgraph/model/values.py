"""Single values as people type them: labels, numbers and quoted figures."""

from __future__ import annotations

import math
import re
from decimal import Decimal
from numbers import Real
from typing import Any

from dtrgraph.model.errors import InputError

NUMERAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
NO_COMMAS = "Write decimals with a point and thousands with no comma: 0.5, 1200."
REST = "rest"  # the probability that the other branches leave
_NUMBER = re.compile(rf"\s*[-+]?{NUMERAL}\s*")
_YAML_NON_FINITE = {".inf": math.inf, "+.inf": math.inf, "-.inf": -math.inf, ".nan": math.nan}

Amount = float | str
"""What stands where a number goes: the number itself, or an expression."""


def label(value: Any) -> str:
    """A label as text. A whole number from Python or from data is spelt without `.0`."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def as_number(text: str) -> float | None:
    """The number that a label reads as, if it reads as one."""
    return float(text) if _NUMBER.fullmatch(text) else None


def amount(value: Any) -> Amount:
    """A plain number as a float, and an expression as its text."""
    if isinstance(value, str) and value:
        try:
            return float(value)
        except ValueError:
            return _YAML_NON_FINITE.get(value.lower(), value.strip())
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        return float(value)
    raise InputError(
        f"A number or an expression is needed here, not {kind_of(value)}.",
        "Write one such as 0.25, 1/3 or 1 - p_relapse.",
    )


def kind_of(value: Any) -> str:
    """What a value is, for a message that says it is the wrong thing."""
    if value is None or (isinstance(value, str) and not value):
        return "an empty value"
    kinds = {dict: "a set of keys", list: "a list", bool: "true or false", str: "a single value"}
    return next((word for kind, word in kinds.items() if isinstance(value, kind)), repr(value))


class Figure(float):
    """Someone's quoted result. It keeps its text, since 6.50 claims more precision than 6.5."""

    text: str

    def __new__(cls, text: Any) -> Figure:
        made = super().__new__(cls, text)
        made.text = str(text).strip()
        return made


def figure(value: Any) -> Amount:
    """A `claim` or `total`: like `amount`, but a number keeps the precision typed."""
    if isinstance(value, Figure):
        return value
    read = amount(value)
    typed = isinstance(value, str | int) and as_number(str(value)) is not None
    return Figure(value) if typed else read
