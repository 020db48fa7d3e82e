"""How a table sits on a printed page: its columns' widths, and the rows that stay together.

Typst would give a long heading all the room that it asks for, and crush the other columns.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from dtrgraph.figures.fonts import text_width
from dtrgraph.model.wording import printable
from dtrgraph.reporting.blocks import Listing, Row, Table, Text, plain, spans, strong

TYPE_SIZE, PADDING = 7.9, 5.0  # points

_LONG_WORD = re.compile(r"\S{28,}")
_PIECE = re.compile(r"\S{14}(?=\S)")
_WIDEST_NARROW, _WIDEST_WIDE, _LEAST_WIDE = 130.0, 420.0, 110.0
_MOST_KEPT, _MOST_LINES_KEPT = 8, 40


def pieces(text: str) -> list[str]:
    """Text cut inside each word that is too long for a column, which Typst would let overflow."""
    return _LONG_WORD.sub(lambda word: _PIECE.sub("\\g<0>\n", word[0]), printable(text)).split("\n")


def column_widths(table: Table, room: float) -> list[float]:
    """Widths that add up to `room`. Each claim on it is met in turn, as far as it goes."""
    is_wide = np.array([letter == "w" for letter in table.columns])
    body = [row.cells for row in table.body if len(row.cells) == len(table.header)]
    heading = np.array([_extent([strong(cell)]) for cell in table.header])
    cells = np.array([[_extent(cell) for cell in row] for row in body] or [0 * heading]).max(0)
    longest_word = np.maximum(heading[:, 0], cells[:, 0])
    wanted = np.minimum(cells[:, 1], np.where(is_wide, _WIDEST_WIDE, _WIDEST_NARROW))
    claims = (
        longest_word,
        np.where(is_wide, np.minimum(wanted, _LEAST_WIDE), 0),
        np.where(is_wide, 0, wanted),
        np.minimum(heading[:, 1], _WIDEST_NARROW / 1.5),
        wanted,
        np.maximum(heading[:, 1], cells[:, 1]),
        room * (is_wide if is_wide.any() else ~is_wide),
    )
    widths, room = np.zeros(len(is_wide)), room - 2 * PADDING * len(is_wide)
    for claim in claims:
        if (more := np.maximum(claim - widths, 0)).any():
            widths += more * min(1, max(0, room - widths.sum()) / more.sum())
    return list((widths + 2 * PADDING).round(1).tolist())


def _extent(cell: Text | Listing) -> tuple[float, float]:
    """The width of a cell's longest word, and of all of it on one line, with a little to spare."""
    if isinstance(cell, Listing):
        return _LEAST_WIDE, _WIDEST_WIDE
    word = line = 0.0
    for span in spans(cell):
        bold = span.style not in ("", "muted")
        words = " ".join(pieces(span.text)).split(" ")
        word = max(word, *(text_width(each, TYPE_SIZE, bold) for each in words))
        line += text_width(span.text, TYPE_SIZE, bold)
    return word + 2, line + 2


def kept_together(rows: Sequence[Row]) -> list[int]:
    """For a row that begins a group, how many rows stay on one page. For the others, 0."""
    keeps, first, lines = [0] * len(rows), 0, 0
    for at, row in enumerate(rows):
        follows_heading = at > 0 and len(rows[at - 1].cells) == 1 < len(row.cells)
        lines += _lines(row)
        is_full = keeps[first] == _MOST_KEPT or lines > _MOST_LINES_KEPT
        if is_full or not (row.joined or follows_heading):
            first, lines = at, _lines(row)
        keeps[first] += 1
    return keeps


def is_tall(row: Row) -> bool:
    """Whether a row may be more than a page can hold."""
    return _lines(row) > _MOST_LINES_KEPT


def _lines(row: Row) -> int:
    """About how many lines a row takes in a narrow column."""
    cells = [cell.lines if isinstance(cell, Listing) else [plain(cell)] for cell in row.cells]
    return max(sum(1 + len(line) // 30 for line in cell) for cell in cells)
