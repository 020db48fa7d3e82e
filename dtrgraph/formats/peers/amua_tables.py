"""A look-up in one of Amua's tables, as an expression that follows its index."""

from __future__ import annotations

from xml.etree.ElementTree import Element

from dtrgraph.formats.peers.translation import Term, fill
from dtrgraph.formats.peers.xml_text import text_of
from dtrgraph.model.errors import InputError
from dtrgraph.model.expressions import parse
from dtrgraph.model.values import as_number
from dtrgraph.model.wording import quoted

_TESTS = {"Exact": "==", "Truncate": ">="}


def look_up(table: Element, indices: list[Term]) -> Term:
    """`table[index, column]`. An index that no row answers is not a number, as in Amua."""
    name, kind = quoted(text_of(table, "name")), text_of(table, "type")
    method = text_of(table, "lookupMethod")
    if kind != "Lookup" or method not in _TESTS or len(indices) != 2:
        cause = f"The table {name} is not an exact or truncated look-up by row and column."
        raise InputError(cause, "Put the value that it gives in a parameter.")
    column = _column(table, indices[1].text)
    rows = [[(cell.text or "").strip() for cell in row] for row in table.findall("data")]
    if not column or any(len(r) <= column or None in map(as_number, r) for r in rows):
        cause = f"The table {name} has no full column of numbers {quoted(indices[1].text)}."
        raise InputError(cause, "Name one of its columns, or give its number.")
    form = "0 / 0"
    for row in reversed(rows) if method == "Exact" else rows:
        form = f"if({{0}} {_TESTS[method]} {row[0]}, {row[column]}, {form})"
    if (index := as_number(indices[0].text)) is not None:
        fits = [r for r in rows if parse(f"{index} {_TESTS[method]} {r[0]}")({})]
        form = fits[0 if method == "Exact" else -1][column] if fits else "0 / 0"
    return fill(form, indices)


def _column(table: Element, typed: str) -> int:
    headers = [header.text or "" for header in table.findall("headers")]
    if typed[0] in "'\"":
        return headers.index(typed[1:-1]) if typed[1:-1] in headers else 0
    return int(typed) if typed in map(str, range(len(headers))) else 0
