"""Running rules on a model or a study, each after those that it needs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dtrgraph.checks import waivers
from dtrgraph.checks.findings import SEVERITIES, Audit, Check, Status
from dtrgraph.checks.rule import Result, Rule, not_checked
from dtrgraph.model.builder import collector_paused
from dtrgraph.model.errors import InputError, nearest
from dtrgraph.model.wording import quoted


def run_rules(rules: Sequence[Rule], subject: Any) -> Audit:
    """Audit a subject with some or all of its `rules`. Its `declared` holds the waivers."""
    run = _Run(subject)
    with collector_paused():
        results = run.results_of(rules)
    if len(rules) == len(subject.rules):  # only a whole audit can tell that a waiver is unused
        rules = [*rules, waivers.check]
        unused = waivers.check.check((subject.declared.waivers, results))
        results[waivers.check.name] = run.stamped(waivers.check, unused)
    findings = [finding for result in results.values() for finding in result.findings]
    findings.sort(key=lambda finding: (SEVERITIES.index(finding.severity), bool(finding.waiver)))
    areas = list(dict.fromkeys(rule.area for rule in rules))
    checks = [_summary(rule, results[rule.name]) for rule in rules]
    return Audit(sorted(checks, key=lambda check: areas.index(check.area)), findings)


class _Run:
    def __init__(self, subject: Any) -> None:
        self.subject = subject
        self.rules: dict[str, Rule] = {}
        for rule in subject.rules:
            if self.rules.setdefault(rule.name, rule) is not rule:
                raise InputError(f"Two rules are called {quoted(rule.name)}.", "Rename yours.")
        self.results: dict[str, Result] = {}
        self.blocker: dict[str, str] = {}  # for each rule that none can build on, the one at fault

    def results_of(self, rules: Sequence[Rule]) -> dict[str, Result]:
        """Beside an error, no close call or warning may give the recommendation away."""
        for rule in rules:
            if rule.area != "ties" or rule.severity == "error":
                self.result(rule)
        faulty = next(iter(self.blocker.values()), None)
        if faulty is None:
            return {rule.name: self.result(rule) for rule in rules}
        waiting = _waiting_for(faulty)
        return {rule.name: _withheld(self.results.get(rule.name, waiting)) for rule in rules}

    def result(self, rule: Rule) -> Result:
        if rule.name not in self.results:
            self.results[rule.name] = self._check(rule)
        return self.results[rule.name]

    def stamped(self, rule: Rule, result: Result) -> Result:
        own = [
            replace(each, rule=rule.name, area=rule.area, severity=each.severity or rule.severity)
            for each in result.findings
        ]
        accepted = self.subject.declared.waivers
        return replace(result, findings=[waivers.waived(each, accepted) for each in own])

    def _check(self, rule: Rule) -> Result:
        for name in rule.needs:
            if name not in self.rules:
                cause = f"The rule {quoted(rule.name)} needs {quoted(name)}, which does not exist."
                raise InputError(cause, nearest(name, self.rules))
            self.result(self.rules[name])
            if name in self.blocker:
                faulty = self.blocker[rule.name] = self.blocker[name]
                return _waiting_for(faulty)
        result = self.stamped(rule, rule.check(self.subject))
        if any(finding.severity == "error" for finding in result.findings):
            self.blocker[rule.name] = rule.name
        return result


def _waiting_for(faulty: str) -> Result:
    return not_checked(f"The {faulty} error must be mended first.")


def _withheld(result: Result) -> Result:
    findings = result.findings
    kept = [
        each if each.severity == "error" else replace(each, consequence="") for each in findings
    ]
    return replace(result, findings=kept)


def _summary(rule: Rule, result: Result) -> Check:
    status: Status = result.status or ("passed" if result.checked else "not-applicable")
    if raised := [finding for finding in result.findings if finding.severity != "note"]:
        status = "waived" if all(finding.waiver for finding in raised) else "failed"
    details = int(result.checked), rule.unit, result.reason, result.lines_to_add
    return Check(rule.name, rule.area, rule.title, status, *details)
