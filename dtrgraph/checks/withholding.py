"""What must not be shown: a recommendation beside an error, or a single patient's row."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dtrgraph.checks.findings import Audit, Finding

if TYPE_CHECKING:
    from dtrgraph.checks.study_subject import StudySubject
    from dtrgraph.learning.trees.single_patients import Folded


def message(finding: Finding, audit: Audit) -> str:
    """A close call names the best action, which nothing may give away while there is an error."""
    if finding.area == "ties" and audit.errors:
        return "This concerns the recommendation, so it is shown once the errors are mended."
    return finding.message


def headed(finding: Finding, audit: Audit) -> str:
    """The same after its severity, as in `Warning, waived: ...`."""
    waived = ", waived" if finding.waiver else ""
    return f"{str(finding.severity).capitalize()}{waived}: {message(finding, audit)}"


def shown_tree(subject: StudySubject) -> Folded:
    """A study's tree as it may be shown. `subject.shared` gives the same one each time."""
    from dtrgraph.learning.trees.single_patients import without_single_patients

    return without_single_patients(subject.solution.tree)
