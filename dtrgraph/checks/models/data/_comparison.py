"""The comparison that these rules share. pandas is imported only for a model that has data."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dtrgraph.checks.rule import not_applicable
from dtrgraph.checks.subject import Subject

if TYPE_CHECKING:
    from dtrgraph.checks.comparison import Comparison

NO_DATA = not_applicable("No patient data were given to compare the model with.")


def comparison_of(subject: Subject) -> Comparison | None:
    """Call it only once the SOLVABLE rules have passed."""
    return subject.shared(_compare)


def _compare(subject: Subject) -> Comparison | None:
    if (data := subject.graph.graph.get("data")) is None:
        return None
    from dtrgraph.checks.comparison import Comparison

    comparison = Comparison(subject, data)
    subject.declared.inputs.update(comparison.patients.inputs)  # for a report's list of hashes
    return comparison
