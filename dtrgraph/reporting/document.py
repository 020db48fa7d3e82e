"""A whole report as the templates see it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from dtrgraph.reporting.blocks import Block, Section, ids
from dtrgraph.reporting.design import Design


@dataclass(frozen=True)
class Document:
    kind: str  # such as "Decision model audit"
    title: str
    description: str
    first_page: Sequence[Block]
    sections: Sequence[Section]
    appendix: Sequence[Section]
    footer: str  # the version and the first input's hash, which tie a loose page to its model
    design: Design
    explorer: Callable[[], str]  # the data for the HTML's script, which a PDF need not pay for

    @cached_property
    def targets(self) -> set[str]:
        """The ids that exist. A link to anything else, such as a row left out, is plain text."""
        return ids([*self.first_page, *self.sections, *self.appendix])
