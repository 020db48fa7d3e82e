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
from dtrgraph.reporting import pdf_tables
from dtrgraph.reporting.blocks import (
    Figure,
    Listing,
    Section,
    Sheet,
    Table,
    Text,
    plain,
    spans,
)
from dtrgraph.reporting.design import PAPERS, Design
from dtrgraph.reporting.document import Document
from dtrgraph.reporting.pdf_tables import pieces
from dtrgraph.reporting.templating import fill

_MARGIN = 48  # points, at the sides; the top and the bottom have a little more
_DIAGRAM_MARGIN = 22  # a wide tree may reach into the margins, if that saves splitting it
_BESIDE_A_SHEET = 2 * _MARGIN + 76  # the margins, a heading and a caption


def render_pdf(document: Document) -> bytes:
    supply = _Supply(document)
    width, height = PAPERS[document.design.paper]
    page = {"width": width, "height": height, "margin": _MARGIN, "font": FAMILY}
    page |= {"table_size": pdf_tables.TYPE_SIZE, "table_padding": pdf_tables.PADDING}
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
        return f"running({self._keep(self._spans(text))})"

    def table(self, table: Table) -> str:
        body = table.body
        rows = [
            {"cells": list(map(self._spans, row.cells)), "id": row.id, "joined": row.joined}
            | {"keeps": keeps, "tall": pdf_tables.is_tall(row)}
            for row, keeps in zip(body, pdf_tables.kept_together(body), strict=True)
        ]
        widths = pdf_tables.column_widths(table, self._paper[0] - 2 * _MARGIN)
        columns = list(zip(table.columns, widths, strict=True))
        header = list(map(self._spans, table.header))
        return self._keep({"header": header, "columns": columns, "rows": rows})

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

    def _spans(self, text: Text | Listing) -> list[tuple[list[Any], str, str]]:
        """Each span as its words, style and target. A line may break between the words' pieces."""
        if isinstance(text, Listing):
            return [(list(map(pieces, text.lines)), "listing", "")]
        return [
            (pieces(span.text), span.style, span.target if span.target in self._targets else "")
            for span in spans(text)
        ]


def _cost(sheets: Sequence[Sheet]) -> tuple[int, int]:
    """Fewer sheets are better, and of equally many, those that show more."""
    return len(sheets), -sum(sheet.nodes for sheet in sheets)


def _sheets(figure: Figure, page_width: float, page_height: float) -> Sequence[Sheet]:
    if figure.sheets:
        return figure.sheets(page_width - 2 * _DIAGRAM_MARGIN, page_height - _BESIDE_A_SHEET)
    width = page_width - 2 * _MARGIN
    return [Sheet(figure.svg, min(width, figure.width), figure.alt or plain(figure.sentence))]
