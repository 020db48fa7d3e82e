"""The merged cells of an OpenDocument workbook, which calamine does not report."""

from __future__ import annotations

from collections import defaultdict
from xml.etree import ElementTree

from dtrgraph.formats.tables.grid import Span

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def merged_down(content: bytes) -> dict[str, list[Span]]:
    """The cells that span several rows, by sheet."""
    spans: dict[str, list[Span]] = defaultdict(list)
    if b"number-rows-spanned" not in content:
        return spans
    for sheet in ElementTree.fromstring(content).iter(f"{_TABLE}table"):
        top = 0
        for row in sheet.iter(f"{_TABLE}table-row"):
            left = 0
            for cell in row:
                if (height := _count(cell, "number-rows-spanned")) > 1:
                    span = (top, left), (top + height - 1, left)
                    spans[sheet.get(f"{_TABLE}name", "")].append(span)
                left += _count(cell, "number-columns-repeated")
            top += _count(row, "number-rows-repeated")
    return spans


def _count(element: ElementTree.Element, attribute: str) -> int:
    return int(element.get(_TABLE + attribute, 1))
