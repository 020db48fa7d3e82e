"""Findings in the formats that code hosts show beside a file's lines: SARIF and GitHub's own."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from dtrgraph import __version__
from dtrgraph.checks.findings import Audit, Finding
from dtrgraph.model.wording import printable


def sarif(audits: Mapping[str, Audit]) -> dict[str, Any]:
    """A SARIF 2.1.0 log of the audits of some files."""
    titles = {check.rule: check.title for audit in audits.values() for check in audit.checks}
    rules = [{"id": name, "shortDescription": {"text": title}} for name, title in titles.items()]
    results = [_result(each, file) for file, audit in audits.items() for each in audit.findings]
    driver = {"name": "dtrgraph", "version": __version__, "rules": rules}
    return {"version": "2.1.0", "runs": [{"tool": {"driver": driver}, "results": results}]}


def github(audits: Mapping[str, Audit]) -> list[str]:
    """One workflow command for each finding."""
    return [_command(each, file) for file, audit in audits.items() for each in audit.findings]


def _text(finding: Finding) -> str:
    cell = f"{finding.cell}:" if finding.cell else ""
    waiver = f"Waived: {finding.waiver}" if finding.waiver else ""
    parts = cell, finding.message, finding.consequence, finding.remedy, waiver
    return printable(" ".join(part for part in parts if part))


def _result(finding: Finding, audited: str) -> dict[str, Any]:
    path = Path(finding.file or audited)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix())
    location: dict[str, Any] = {"artifactLocation": {"uri": uri}}
    if finding.line:
        location["region"] = {"startLine": finding.line}
    result = {
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": {"text": _text(finding)},
        "locations": [{"physicalLocation": location}],
    }
    suppression = {"kind": "inSource", "justification": finding.waiver}
    return {**result, "suppressions": [suppression]} if finding.waiver else result


def _command(finding: Finding, audited: str) -> str:
    level = "notice" if finding.waiver or finding.severity == "note" else finding.severity
    file = printable(Path(finding.file or audited).as_posix())
    properties = {"file": file, "line": finding.line, "title": finding.rule}
    written = ",".join(
        f"{key}={str(value).replace('%', '%25').replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
        if value
    )
    return f"::{level} {written}::{_text(finding).replace('%', '%25')}"
