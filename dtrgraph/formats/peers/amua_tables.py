"""Amua's tables, as expressions that follow their index."""

from __future__ import annotations

from itertools import pairwise
from xml.etree.ElementTree import Element

from dtrgraph.formats.peers.translation import Term, fill
from dtrgraph.formats.peers.xml_text import text_of
from dtrgraph.model.errors import InputError
from dtrgraph.model.expressions import parse
from dtrgraph.model.values import as_number, label
from dtrgraph.model.wording import quoted

_NO_ROW = "0 / 0"  # not a number, as in Amua
_REMEDY = "Put the value that it gives in a parameter."

Points = list[tuple[float, float]]


def look_up(table: Element, indices: list[Term]) -> Term:
    """`table[index, column]`."""
    if text_of(table, "type") != "Lookup" or len(indices) != 2:
        raise InputError(f"The table {_name(table)} is not a look-up by row and column.", _REMEDY)
    points, method = _points(table, indices[1]), text_of(table, "lookupMethod")
    if method == "Exact":
        form = _NO_ROW
        for x, y in reversed(points):
            form = f"if({{0}} == {label(x)}, {label(y)}, {form})"
    elif any(left[0] >= right[0] for left, right in pairwise(points)):
        raise InputError(f"The index of the table {_name(table)} does not rise.", "Sort its rows.")
    elif method == "Truncate":
        form = _bisection([x for x, _ in points], [_NO_ROW, *(label(y) for _, y in points)])
    elif text_of(table, "interpolate") == "Linear" and len(points) > 1:
        form = _interpolation(points, text_of(table, "extrapolate"))
    else:
        raise InputError(f"The table {_name(table)} is not interpolated linearly.", _REMEDY)
    term = fill(form, indices)
    if as_number(indices[0].text) is None or (value := float(parse(term.text)({}))) != value:
        return term
    return Term(label(value), 0)


def table_mean(table: Element, column: Term) -> Term:
    """The mean of a table whose first column holds probabilities."""
    if text_of(table, "type") != "Distribution":
        raise InputError(f"The table {_name(table)} is not a distribution.", _REMEDY)
    return Term(label(sum(p * value for p, value in _points(table, column))), 0)


def _interpolation(points: Points, extrapolate: str) -> str:
    lines = [
        f"{label(y)} + ({{0}} - {label(x)}) * {label((next_y - y) / (next_x - x))}"
        for (x, y), (next_x, next_y) in pairwise(points)
    ]
    left = label(points[0][1]) if extrapolate in ("No", "Right only") else lines[0]
    right = label(points[-1][1]) if extrapolate in ("No", "Left only") else lines[-1]
    return _bisection([x for x, _ in points], [left, *lines, right])


def _bisection(bounds: list[float], pieces: list[str]) -> str:
    """The piece before, between or after the bounds. Halving keeps a life table shallow."""
    if not bounds:
        return pieces[0]
    middle = len(bounds) // 2
    below = _bisection(bounds[:middle], pieces[: middle + 1])
    above = _bisection(bounds[middle + 1 :], pieces[middle + 1 :])
    return f"if({{0}} < {label(bounds[middle])}, {below}, {above})"


def _points(table: Element, column: Term) -> Points:
    """The first column beside one that is given by its number or its quoted name."""
    headers = [header.text or "" for header in table.findall("headers")]
    spellings = [(str(at), f"'{name}'", f'"{name}"') for at, name in enumerate(headers)]
    at = next((at for at, known in enumerate(spellings) if column.text in known), 0)
    rows = [[as_number((cell.text or "").strip()) for cell in row] for row in table.findall("data")]
    full = [[each for each in row if each is not None] for row in rows]
    if not at or not rows or full != rows or min(map(len, rows)) <= at:
        cause = f"The table {_name(table)} has no full column of numbers {quoted(column.text)}."
        raise InputError(cause, "Name one of its columns, or give its number.")
    return [(row[0], row[at]) for row in full]


def _name(table: Element) -> str:
    return quoted(text_of(table, "name"))
