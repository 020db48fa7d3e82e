"""A whole report as the templates see it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dtrgraph.reporting.blocks import Block, Section, ids
from dtrgraph.reporting.design import Design
from dtrgraph.reporting.parts import Settings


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
    subject: Any  # the model or study, for what a page's scripts need of it
    settings: Settings

    @cached_property
    def targets(self) -> set[str]:
        """The ids that exist. A link to anything else, such as a row left out, is plain text."""
        return ids([*self.first_page, *self.sections, *self.appendix])
