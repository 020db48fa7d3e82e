"""Running rules on a model or a study, each after those that it needs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dtrgraph.checks.findings import SEVERITIES, Audit, Check, Finding, Status
from dtrgraph.checks.rule import Result, Rule, not_checked
from dtrgraph.model.builder import collector_paused


def run_rules(rules: Sequence[Rule], subject: Any) -> Audit:
    """Audit a subject, whose `declared` holds its waivers."""
    by_name = {rule.name: rule for rule in rules}
    results: dict[str, Result] = {}
    blocker: dict[str, str] = {}  # for each rule that others cannot build on, the one at fault

    def run(rule: Rule) -> None:
        if rule.name in results:
            return
        for name in rule.needs:
            run(by_name[name])
        if faulty := next((blocker[name] for name in rule.needs if name in blocker), None):
            blocker[rule.name] = faulty
            results[rule.name] = not_checked(f"It can run once the {faulty} error is mended.")
            return
        result = rule.check(subject)
        findings = [_stamped(finding, rule) for finding in result.findings]
        results[rule.name] = replace(result, findings=findings)
        if any(finding.severity == "error" for finding in findings):
            blocker[rule.name] = rule.name

    with collector_paused():
        for rule in rules:
            run(rule)
    findings = [finding for rule in rules for finding in results[rule.name].findings]
    findings.sort(key=lambda finding: SEVERITIES.index(finding.severity))
    return Audit([_summary(rule, results[rule.name]) for rule in rules], findings)


def _stamped(finding: Finding, rule: Rule) -> Finding:
    return replace(
        finding, rule=rule.name, area=rule.area, severity=finding.severity or rule.severity
    )


def _summary(rule: Rule, result: Result) -> Check:
    status: Status = result.status or ("passed" if result.checked else "not-applicable")
    if any(finding.severity != "note" for finding in result.findings):
        status = "failed"
    details = int(result.checked), rule.unit, result.reason, result.lines_to_add
    return Check(rule.name, rule.area, rule.title, status, *details)
