"""How findings and study trees are shown, which is never with a single patient's row."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dtrgraph.checks.findings import Finding

if TYPE_CHECKING:
    from dtrgraph.checks.study_subject import StudySubject
    from dtrgraph.learning.trees.single_patients import Folded


def headed(finding: Finding) -> str:
    """A message after its severity, as in `Warning, waived: ...`."""
    waived = ", waived" if finding.waiver else ""
    return f"{str(finding.severity).capitalize()}{waived}: {finding.message}"


def shown_tree(subject: StudySubject) -> Folded:
    """A study's tree as it may be shown. `subject.shared` gives the same one each time."""
    from dtrgraph.learning.trees.single_patients import without_single_patients

    return without_single_patients(subject.solution.tree)
