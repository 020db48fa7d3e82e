"""JSON to plain data that keeps its lines, with every number as the text that was typed."""

from __future__ import annotations

import json
from collections import Counter
from typing import Any

import numpy as np

from dtrgraph.formats.yaml_text import repeated_key
from dtrgraph.model import limits
from dtrgraph.model.errors import InputError, Place
from dtrgraph.model.fields import Located

_OPEN, _COLON, _CLOSE, _QUOTE, _NEWLINE = 1, 2, 3, 4, 5
_MARKS = bytes(b' {:}"\n'.find(byte) % 256 for byte in range(256))
_OTHER_BYTES = bytes(byte for byte in range(256) if byte not in b'{:}"\n')


def parse_json(text: str, file: str | None) -> Any:
    """The data of a JSON document: `Located` mappings, lists, text, booleans and None."""
    objects: list[Located] = []
    repeats: list[tuple[Located, list[str]]] = []

    def collect(pairs: list[tuple[str, Any]]) -> Located:
        objects.append(made := Located(pairs))
        if len(made) != len(pairs):
            repeats.append((made, [key for key, _ in pairs]))
        return made

    try:
        data = json.loads(
            text, object_pairs_hook=collect, parse_float=str, parse_int=str, parse_constant=str
        )
    except json.JSONDecodeError as error:
        remedy = "Check the commas, quotation marks and brackets there."
        cause = f"This is not valid JSON: {error.msg.lower()}, at column {error.colno}."
        raise InputError(cause, remedy, Place(file, error.lineno)) from None
    except RecursionError:
        cause = f"This is past the limit of {limits.NESTING} levels of nesting."
        raise InputError(cause, "Move the deep parts into subtrees.", Place(file)) from None
    lines, starts = _lines_by_object(text)
    for made, start in zip(objects, starts, strict=True):
        made.file, made.lines, made.start = file, lines, start
    for made, keys in repeats:
        key = Counter(keys).most_common(1)[0][0]
        second = keys.index(key, keys.index(key) + 1)
        raise repeated_key(key).locate(Place(file, lines[made.start + 1 + second]))
    return data


def _lines_by_object(text: str) -> tuple[list[int], list[int]]:
    """The lines of all braces and colons, grouped by object, and where each object's group starts.

    `json` gives no positions, but it finishes objects in the order of their closing braces.
    Sorting the marks by depth brings each object's own `{ : : }` together.
    """
    plain = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = np.frombuffer(plain.translate(_MARKS, _OTHER_BYTES), np.uint8)
    in_string = np.logical_xor.accumulate(marks == _QUOTE)
    kept = np.flatnonzero((marks < _QUOTE) & ~in_string)
    lines = np.searchsorted(np.flatnonzero(marks == _NEWLINE), kept) + 1
    opens, closes = marks[kept] == _OPEN, marks[kept] == _CLOSE
    depth = (np.cumsum(opens) - np.cumsum(closes) + closes).astype(np.uint16)
    order = np.argsort(depth, kind="stable")
    starts = np.flatnonzero(opens[order])[np.argsort(order[closes[order]])]
    return lines[order].tolist(), starts.tolist()
