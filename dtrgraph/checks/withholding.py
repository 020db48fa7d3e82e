"""What may be said of a finding beside an error, when no recommendation may be given."""

from dtrgraph.checks.findings import Audit, Finding


def message(finding: Finding, audit: Audit) -> str:
    """A close call names the best action, which nothing may give away while there is an error."""
    if finding.area == "ties" and audit.errors:
        return "This concerns the recommendation, so it is shown once the errors are mended."
    return finding.message


def headed(finding: Finding, audit: Audit) -> str:
    """The same after its severity, as in `Warning, waived: ...`."""
    waived = ", waived" if finding.waiver else ""
    return f"{str(finding.severity).capitalize()}{waived}: {message(finding, audit)}"
