"""A report as a PDF. The template writes Typst structure, and all words reach it as JSON."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import typst

from dtrgraph.figures.fonts import FAMILY
from dtrgraph.figures.typeset import typeset
from dtrgraph.model.errors import InputError, Place
from dtrgraph.model.wording import printable
from dtrgraph.reporting.blocks import (
    Figure,
    Listing,
    Row,
    Section,
    Sheet,
    Table,
    Text,
    plain,
    spans,
)
from dtrgraph.reporting.design import PAPERS, Design
from dtrgraph.reporting.document import Document
from dtrgraph.reporting.templating import fill

_MARGIN = 48  # points, at the sides; the top and the bottom have a little more
_DIAGRAM_MARGIN = 22  # a wide tree may reach into the margins, if that saves splitting it
_BESIDE_A_SHEET = 2 * _MARGIN + 76  # the margins, a heading and a caption
_LONGEST_NARROW_CELL = 26  # characters
_MOST_KEPT = 8
_LONG_WORD = re.compile(r"\S{24}(?=\S{8})")


def render_pdf(document: Document) -> bytes:
    supply = _Supply(document)
    width, height = PAPERS[document.design.paper]
    page = {"width": width, "height": height, "margin": _MARGIN, "font": FAMILY}
    source = fill("report.typ.j2", document, supply=supply, page=page)
    files = supply.files | {"words.json": json.dumps(supply.words, ensure_ascii=False)}
    try:
        return typeset(source, files)
    except typst.TypstError as error:
        raise _blame(error, document.design) from None


def _blame(error: typst.TypstError, design: Design) -> Exception:
    """Only a user's logo or template can be at fault. Anything else is a bug."""
    cause = f"The PDF cannot be typeset: {error.message}."
    if design.logo and re.search("image|SVG", error.message):
        return InputError(cause, "Save the logo again.", Place(str(design.logo.path)))
    if design.templates:
        return InputError(cause, "Mend the Typst template.", Place(str(design.templates)))
    return error


class _Printed(NamedTuple):
    sheets: Sequence[Sheet]
    sideways: bool


class _Supply:
    """Keeps what a template hands it, and answers with the Typst expression that fetches it."""

    def __init__(self, document: Document) -> None:
        self.words: list[Any] = []
        self.files: dict[str, bytes | str] = {}
        self._targets = document.targets
        self._paper = PAPERS[document.design.paper]
        self._printed: dict[int, _Printed] = {}

    def string(self, text: Text) -> str:
        return self._keep(printable(plain(text)))

    def text(self, text: Text | Listing) -> str:
        return f"running({self._keep(self._pieces(text))})"

    def table(self, table: Table) -> str:
        body = table.body
        rows = [
            {"cells": list(map(self._pieces, row.cells)), "id": row.id, "joined": row.joined}
            | {"keeps": keeps}
            for row, keeps in zip(body, _kept_together(body), strict=True)
        ]
        header = list(map(self._pieces, table.header))
        return self._keep({"header": header, "columns": _columns(table), "rows": rows})

    def image(self, content: bytes | str) -> str:
        name = f"image-{len(self.files)}"
        self.files[name] = content
        return f'read("{name}", encoding: none)'

    def sheets(self, figure: Figure) -> Sequence[Sheet]:
        return self._print(figure).sheets

    def is_sideways(self, section: Section) -> bool:
        """Whether a section that opens with a figure is better on pages that lie on their side."""
        first = section.blocks[0] if section.blocks else None
        return isinstance(first, Figure) and self._print(first, may_turn=True).sideways

    def _print(self, figure: Figure, may_turn: bool = False) -> _Printed:
        if id(figure) not in self._printed:
            printed = _Printed(_sheets(figure, *self._paper), False)
            if may_turn and len(printed.sheets) > 1:
                turned = _sheets(figure, *self._paper[::-1])
                if _cost(turned) < _cost(printed.sheets):
                    printed = _Printed(turned, True)
            self._printed[id(figure)] = printed
        return self._printed[id(figure)]

    def _keep(self, value: Any) -> str:
        self.words.append(value)
        return f"words.at({len(self.words) - 1})"

    def _pieces(self, text: Text | Listing) -> list[tuple[list[str], str, str]]:
        """Each span as its words, style and target. A line may break between the words' parts."""
        if isinstance(text, Listing):
            return [(list(map(printable, text.lines)), "listing", "")]
        return [
            (_parts(span.text), span.style, span.target if span.target in self._targets else "")
            for span in spans(text)
        ]


def _parts(text: str) -> list[str]:
    """Text cut inside each word that is too long for a line, which Typst would let overflow."""
    return _LONG_WORD.sub("\\g<0>\n", printable(text)).split("\n")


def _columns(table: Table) -> list[str]:
    """The table's letters, with `w` for a narrow column whose long text would crowd out others."""
    columns = list(table.columns)
    for row in table.body:
        for at, cell in enumerate(row.cells if len(row.cells) > 1 else ()):
            if isinstance(cell, Listing) or len(plain(cell)) > _LONGEST_NARROW_CELL:
                columns[at] = "w" if columns[at] == "l" else columns[at]
    return columns


def _kept_together(rows: Sequence[Row]) -> list[int]:
    """For a row that begins a group, how many rows stay on one page. For the others, 0."""
    keeps, first = [0] * len(rows), 0
    for at, row in enumerate(rows):
        follows_heading = at > 0 and len(rows[at - 1].cells) == 1 < len(row.cells)
        if not (row.joined or follows_heading) or keeps[first] == _MOST_KEPT:
            first = at
        keeps[first] += 1
    return keeps


def _cost(sheets: Sequence[Sheet]) -> tuple[int, int]:
    """Fewer sheets are better, and of equally many, those that show more."""
    return len(sheets), -sum(sheet.nodes for sheet in sheets)


def _sheets(figure: Figure, page_width: float, page_height: float) -> Sequence[Sheet]:
    if figure.sheets:
        return figure.sheets(page_width - 2 * _DIAGRAM_MARGIN, page_height - _BESIDE_A_SHEET)
    width = page_width - 2 * _MARGIN
    return [Sheet(figure.svg, min(width, figure.width), figure.alt or plain(figure.sentence))]
