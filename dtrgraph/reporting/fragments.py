"""Excerpts and diagrams as bare HTML, which takes its look from the page around it."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import Any

from dtrgraph.figures.diagram import Diagram
from dtrgraph.model.wording import printable
from dtrgraph.reporting.blocks import Items, Paragraph, Table, Text, spans
from dtrgraph.reporting.excerpts import Excerpt

LEAST_SCALE = 0.7  # a diagram shrinks this far to fit the page, and then scrolls
_CLASSES = "dtrgraph-excerpt tex2jax_ignore mathjax_ignore"  # a $ in a label is not mathematics


def excerpt_html(excerpt: Excerpt) -> str:
    return f'<div class="{_CLASSES}">{"".join(map(_block, excerpt))}</div>'


def diagram_html(drawn: Diagram) -> str:
    svg = drawn.svg(css=f"max-width:100%;min-width:{LEAST_SCALE * drawn.width:.0f}pt;height:auto")
    return f'<div class="{_CLASSES}" style="overflow-x:auto" tabindex="0">{svg}</div>'


def text_html(text: Text) -> str:
    pieces = ((span.style, escape(printable(span.text))) for span in spans(text))
    return "".join(
        f"<strong>{html}</strong>" if look == "strong" else html for look, html in pieces
    )


def _block(block: Paragraph | Items | Table) -> str:
    if isinstance(block, Paragraph):
        return f"<p>{text_html(block.text)}</p>"
    if isinstance(block, Items):
        tag = "ol" if block.numbered else "ul"
        return f"<{tag}>{''.join(f'<li>{text_html(item)}</li>' for item in block.items)}</{tag}>"
    head = _row(block.header, block.align, "th")
    body = "".join(_row(row, block.align, "td") for row in block.rows)
    note = f"<p>{text_html(block.caption)}</p>" if block.caption else ""
    return f"<table><thead>{head}</thead><tbody>{body}</tbody></table>{note}"


def _row(cells: Sequence[Text] | Any, align: str, tag: str) -> str:
    sides = ["right" if letter == "r" else "left" for letter in align.ljust(len(cells), "r")]
    pairs = zip(cells, sides, strict=True)
    written = (f'<{tag} style="text-align:{side}">{text_html(c)}</{tag}>' for c, side in pairs)
    return f"<tr>{''.join(written)}</tr>"
