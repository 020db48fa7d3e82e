from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from dtrgraph.checks.rule import Rule
from dtrgraph.checks.subject import Subject


def subject_of(problem: Any, rules: Sequence[Rule] = ()) -> Any:
    """A graph, study or fit, ready to be audited, solved, drawn and reported on."""
    if type(problem).__module__.startswith("dtrgraph."):
        from dtrgraph.checks.study_subject import StudySubject

        return StudySubject(problem, rules)
    return Subject(problem, rules)
