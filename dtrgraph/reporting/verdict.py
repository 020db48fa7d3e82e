"""What the first page says of the audit: the verdict, and the top concerns."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from dtrgraph.checks.findings import Audit, Status
from dtrgraph.figures.trees.summary import overrides
from dtrgraph.model.wording import listing, plural
from dtrgraph.reporting.anchors import finding_id
from dtrgraph.reporting.blocks import (
    Block,
    Callout,
    Items,
    Paragraph,
    Section,
    Span,
    Text,
    Tone,
    link,
)

_MOST_CONCERNS = 3
_MOST_ERRORS = 8  # they have the page to themselves
_LONGEST = 240  # characters


def verdict(subject: Any) -> Callout:
    audit: Audit = subject.audit
    statuses = Counter(check.status for check in audit.checks)
    unchecked, warnings = statuses["not-checked"], len(audit.warnings)
    said: list[Text] = [
        link(_tally(statuses), "checks"),
        ". ",
        _undeclared(audit),
        [f"{each} " for each in overrides(subject)],
    ]
    if audit.errors:
        title = f"{plural(len(audit.errors), 'error')} found: no recommendation is given"
        said.insert(0, "Any result would rest on a proven fault. Mend it and report again. ")
        return Callout("error", title, [Paragraph(said)], "verdict")
    doubts = [
        *[f"{plural(warnings, 'warning')} to weigh"] * bool(warnings),
        *[f"{plural(unchecked, 'check')} could not run"] * bool(unchecked),
    ]
    said += [
        "A check can show that the file agrees with itself, not that it is true to life: that "
        "rests on the ",
        link("assumptions", "assumptions"),
        ".",
    ]
    title = "No error found" + (f"; {listing(doubts)}" if doubts else "")
    tone: Tone = "warning" if warnings else "note" if unchecked else "good"
    return Callout(tone, title, [Paragraph(said)], "verdict")


def _tally(statuses: Counter[Status]) -> str:
    words: dict[Status, str] = {
        "failed": "did not",
        "waived": "waived",
        "not-checked": "could not run",
    }
    others = [f"{statuses[status]} {word}" for status, word in words.items() if statuses[status]]
    return listing([f"{plural(statuses['passed'], 'check')} passed", *others])


def concerns(audit: Audit) -> list[Section]:
    """The gravest findings and what went unchecked, or no section if there is no concern."""
    grave = [
        (count, finding)
        for count, finding in enumerate(audit.findings, start=1)
        if finding.severity != "note" and not finding.waiver
    ]
    most = _MOST_ERRORS if audit.errors else _MOST_CONCERNS
    items: list[Text] = [
        [
            Span(f"{str(each.severity).capitalize()} {n}.", each.severity or "", finding_id(n)),
            " " + _brief(each.message, _LONGEST),
        ]
        for n, each in grave[:most]
    ]
    if len(grave) > most:
        items.append(["See ", link(plural(len(grave) - most, "more finding"), "findings"), "."])
    if not audit.errors:
        items += _unchecked(audit)
    if waived := sum(bool(finding.waiver) for finding in audit.findings):
        accepted = link(plural(waived, "finding"), "findings")
        items.append([Span("Waived.", "note"), " The author has accepted ", accepted, "."])
    blocks: list[Block] = [Items(items)]
    return [Section("concerns", "Top concerns", blocks)] if items else []


def _unchecked(audit: Audit) -> list[Text]:
    """The verdict counts the checks that wait for an optional declaration. These matter more."""
    checks = [
        check
        for check in audit.checks
        if check.status == "not-checked" and (check.area == "timing" or not check.lines_to_add)
    ]
    if not checks:
        return []
    said = _brief(" ".join(dict.fromkeys(check.reason for check in checks)), _LONGEST)
    lines = any(check.lines_to_add for check in checks)
    see = link("what to add", "unchecked") if lines else link("the checks", "checks")
    return [[Span("Not checked.", "note"), f" {said} See ", see, "."]]


def _undeclared(audit: Audit) -> Text:
    areas = [c.area for c in audit.checks if c.status == "not-checked" and c.lines_to_add]
    if not areas or audit.errors:
        return ""
    more = link("more lines in the file", "unchecked")
    return [
        "With ",
        more,
        f", its {listing(list(dict.fromkeys(areas)))} could be checked further. ",
    ]


def _brief(text: str, most: int) -> str:
    """Text that is too long, cut at the end of a sentence or a clause."""
    if len(text) <= most:
        return text
    clauses = re.match(r".+[.;:] ", text[:most])
    return f"{(clauses[0] if clauses else text[:most]).rstrip('.;: ')} …"
