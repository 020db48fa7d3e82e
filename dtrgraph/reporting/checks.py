"""Every check, with how much it covered or why it could not run."""

from __future__ import annotations

from dtrgraph.checks.findings import Audit, Check
from dtrgraph.model.wording import listing, plural
from dtrgraph.reporting.anchors import check_id, finding_id
from dtrgraph.reporting.blocks import (
    Listing,
    Paragraph,
    Row,
    Section,
    Span,
    Table,
    Text,
    link,
    muted,
    strong,
)

_STATUSES = {
    "passed": Span("✓\u00a0passed", "good"),
    "waived": Span("waived", "note"),
    "not-checked": Span("?\u00a0not\u00a0checked", "warning"),
}
_FAILED = {"error": Span("✗\u00a0error", "error"), "warning": Span("!\u00a0warning", "warning")}
_ORDER = ("failed", "waived", "not-checked", "passed")
_MOST_LINKS = 5


def checks_section(audit: Audit) -> Section:
    by_area: dict[str, list[Check]] = {}
    for check in audit.checks:
        if check.status != "not-applicable":
            by_area.setdefault(check.area, []).append(check)
    rows: list[Row] = []
    for area, checks in by_area.items():
        rows.append(Row([strong(area.capitalize())]))
        checks.sort(key=lambda check: _ORDER.index(check.status))
        rows += [_row(check, audit) for check in checks]
    lead = "Each line says what is true of a sound file. A check that could not run is not a pass."
    table = Table(["Result", "Check", "Covered"], rows, "lwr", _not_applicable(audit))
    return Section("checks", "Checks", [Paragraph(lead), table, *_to_add(audit)])


def _row(check: Check, audit: Audit) -> Row:
    found = {n: each for n, each in enumerate(audit.findings, start=1) if each.rule == check.rule}
    gravest = "error" if any(each.severity == "error" for each in found.values()) else "warning"
    said: list[Text] = [check.title, muted(f" ({check.rule})")]
    if check.reason:
        said.append(muted(f". {check.reason}"))
    if found:
        links: list[list[Text]] = [
            [link(str(n), finding_id(n)), ", "] for n in list(found)[:_MOST_LINKS]
        ]
        links[-1][1] = " and more." if len(found) > _MOST_LINKS else "."
        said += [
            " " if check.reason else ". ",
            "Findings " if len(found) > 1 else "Finding ",
            links,
        ]
    covered = plural(check.checked, check.unit) if check.checked else ""
    status = _STATUSES.get(check.status, _FAILED[gravest])
    return Row([status, said, covered], id=check_id(check.rule))


def _not_applicable(audit: Audit) -> Text:
    by_reason: dict[str, list[str]] = {}
    for check in audit.checks:
        if check.status == "not-applicable":
            reason = check.reason.rstrip(".") or "There is nothing for these to look at"
            by_reason.setdefault(reason, []).append(check.rule)
    said = [f" {reason} ({', '.join(rules)})." for reason, rules in by_reason.items()]
    return [strong("Checks that do not apply."), *said] if said else ""


def _to_add(audit: Audit) -> list[Section]:
    by_lines: dict[str, list[str]] = {}
    for check in audit.checks:
        if check.lines_to_add:
            by_lines.setdefault(check.lines_to_add, []).append(check.rule)
    lead = Paragraph(
        "Numbers alone cannot say when something was known or what a reward contains. Confirm or "
        "correct these lines, and add them to the file."
    )
    rows = [Row([listing(rules), Listing(lines)]) for lines, rules in by_lines.items()]
    table = Table(["Check", "Lines to add"], rows, "lw")
    return [Section("unchecked", "What to add so that more checks run", [lead, table])] * bool(rows)
