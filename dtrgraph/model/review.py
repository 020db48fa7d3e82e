"""One person's review of a model or a study. It is a record, and not a cryptographic signature."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

import msgspec

Verdict = Literal["", "approve", "approve with changes", "do not approve"]


class _Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Comment(_Entry, frozen=True):
    node: str  # the node's key, which outlasts edits elsewhere
    where: str  # its history in words, in case it is later removed
    text: str


class Stance(_Entry, frozen=True):
    statement: str
    stance: Literal["agree", "disagree"]


class Review(_Entry, frozen=True):
    """The contents of a review file."""

    dtrgraph_review: Literal[1]
    content_hash: str
    title: str = ""
    reviewer: str = ""
    date: str = ""
    verdict: Verdict = ""
    summary: str = ""
    assumptions: list[Stance] = []
    comments: list[Comment] = []
    nodes: dict[str, str] = {}  # each node's fingerprint when it was reviewed, by key
    partial: bool = False  # the model had more nodes than the page could carry

    @property
    def is_signed(self) -> bool:
        return bool(self.reviewer.strip() and self.date and self.verdict)


@dataclass(frozen=True)
class FiledReview:
    review: Review
    file: str
    sha256: str
