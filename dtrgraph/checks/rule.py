"""How a rule is written: one check, with the text that explains it."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from dtrgraph.checks.findings import SEVERITIES, Finding, Severity, Status
from dtrgraph.model.errors import InputError, nearest
from dtrgraph.model.wording import quoted

AREAS = (
    *("structure", "data", "probabilities", "timing", "rewards", "transitions"),
    *("arithmetic", "support", "fit", "ties", "parameters"),
)

WHOLE = ("cycle", "unreachable-node", "missing-branches", "branches-after-end")
"""What a pass over all paths needs."""

SOLVABLE = (
    *WHOLE,
    *("repeated-action", "non-finite-number"),
    *("probability-missing", "probability-range", "probability-sum"),
)
"""What a value needs."""


@dataclass(frozen=True)
class Result:
    """What a check found, and how much it looked at. With neither, it did not apply."""

    checked: int
    findings: Sequence[Finding] = ()
    reason: str = ""  # why it did not run, or what it left out
    lines_to_add: str = ""
    status: Status | None = None


def not_checked(reason: str, lines_to_add: str = "") -> Result:
    """The result of a check that lacks what it needs. It never counts as a pass."""
    return Result(0, (), reason, lines_to_add, "not-checked")


def not_applicable(reason: str) -> Result:
    return Result(0, (), reason, status="not-applicable")


@dataclass(frozen=True)
class Rule:
    name: str
    area: str
    severity: Severity  # the gravest that it gives; `solve` runs only those that can give errors
    title: str  # what is true of a model that passes
    unit: str  # what it counts, in the singular
    explanation: str  # what it checks, then why that matters
    check: Callable[[Any], Result]
    needs: tuple[str, ...] = ()  # rules that must find no error first
    faulty: str = ""  # a small model file that it objects to
    repair: tuple[str, str] = ("", "")  # the text to replace in `faulty`, and what replaces it

    @property
    def repaired(self) -> str:
        return self.faulty.replace(*self.repair)


def rule(
    name: str,
    *,
    area: str,
    severity: Severity,
    title: str,
    unit: str = "node",
    needs: Sequence[str] = (),
    faulty: str = "",
    repair: tuple[str, str] = ("", ""),
) -> Callable[[Callable[[Any], Result]], Rule]:
    """Make a rule of a function. Its docstring is the explanation that users read."""
    for word, known in ((area, AREAS), (severity, SEVERITIES)):
        if word not in known:
            raise InputError(f"The rule {quoted(name)} names {quoted(word)}.", nearest(word, known))

    def make(check: Callable[[Any], Result]) -> Rule:
        explanation = inspect.getdoc(check) or ""
        example = faulty and inspect.cleandoc(faulty) + "\n"
        return Rule(
            name, area, severity, title, unit, explanation, check, (*needs,), example, repair
        )

    return make
