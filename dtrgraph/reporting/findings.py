"""Each finding in full: its place, its arithmetic, its consequence and its remedy."""

from __future__ import annotations

from dataclasses import replace
from itertools import zip_longest

from dtrgraph.checks.findings import Audit, Finding
from dtrgraph.model.wording import are_figures, listing
from dtrgraph.reporting.anchors import check_id, finding_id
from dtrgraph.reporting.blocks import Block, Callout, Paragraph, Section, Table, Text, link, strong
from dtrgraph.reporting.parts import Settings, left_out
from dtrgraph.reporting.record import shown_path


def findings_section(audit: Audit, settings: Settings, beside: str | None) -> Section:
    """`beside` is the main input, from whose folder other files are named."""
    shown = audit.findings[: settings.max_rows]
    blocks: list[Block] = [
        _card(number, finding, audit, settings, beside)
        for number, finding in enumerate(shown, start=1)
    ]
    lead = (
        "An error is proved. A warning is evidence, for a person to weigh. A note is for interest."
    )
    blocks.insert(0, Paragraph(lead if shown else "The checks that ran found nothing."))
    if omitted := left_out(len(audit.findings) - len(shown), "finding"):
        blocks.append(Paragraph(omitted, small=True))
    return Section("findings", "Findings", blocks)


def _card(
    number: int, finding: Finding, audit: Audit, settings: Settings, beside: str | None
) -> Callout:
    blocks: list[Block] = [Paragraph(finding.message)]
    if finding.table:
        blocks.append(_table(finding.table))
    effect = "Effect, with the other errors left in" if len(audit.errors) > 1 else "Effect"
    details = {
        "Rows": listing(finding.rows, most=settings.max_rows) if settings.patient_rows else "",
        effect: finding.consequence,
        "Waived by the author": finding.waiver,
        "What to do": "" if finding.waiver else finding.remedy,
    }
    blocks += [Paragraph([strong(f"{name}: "), text]) for name, text in details.items() if text]
    blocks.append(Paragraph(_origin(finding, beside), small=True))
    kind = f"waived {finding.severity}" if finding.waiver else str(finding.severity)
    tone = "note" if finding.waiver else finding.severity or "note"
    title = f"{kind.capitalize()} {number}: {finding.area}"
    return Callout(tone, title, blocks, finding_id(number))


def _origin(finding: Finding, beside: str | None) -> Text:
    file = finding.file and shown_path(finding.file, beside)
    place = str(replace(finding.place, file=file))
    return [f"{place}. " if place else "", "Check: ", link(finding.rule, check_id(finding.rule))]


def _table(table: tuple[tuple[str, ...], ...]) -> Table:
    columns = zip_longest(*table, fillvalue="")  # a user's own rule may give short rows, or numbers
    header, *rows = ([str(cell) for cell in row] for row in zip(*columns, strict=True))
    numeric = [are_figures([row[at] for row in rows]) for at in range(len(header))]
    align = "".join("r" if is_numeric else "l" for is_numeric in numeric)
    return Table(header, rows, align.replace("l", "w", 1))
