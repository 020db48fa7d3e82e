"""A study's tree as a report shows it: without the branches that hold a single patient."""

from __future__ import annotations

from dtrgraph.checks.study_subject import StudySubject
from dtrgraph.learning.trees.single_patients import Folded
from dtrgraph.reporting.blocks import Paragraph, Section
from dtrgraph.reporting.models.diagrams import tree_figure
from dtrgraph.reporting.parts import Settings

_MOST_IN_FULL = 60  # branches; a larger tree shows only where the rule leads


class ShownTree:
    """It stands in for the study's subject, and for its fit, in a diagram."""

    def __init__(self, subject: StudySubject, settings: Settings) -> None:
        self.audit, self.declared = subject.audit, subject.declared
        whole = Folded(subject.solution.tree, [])
        shown = whole if settings.patient_rows else subject.shown_tree
        self.tree, self.hidden = shown.tree, shown.remarks

    @property
    def solution(self) -> ShownTree:
        return self

    def section(self, max_rows: int) -> Section:
        model = self.tree.model
        said = "The tree's values are plug-in values, which tend to flatter the rule."
        said = " ".join([said, *self.hidden])
        is_policy = "summary" in model.graph.graph or len(model.edges) > _MOST_IN_FULL
        shown = tree_figure(self, "full", said, max_rows, policy=is_policy) if model.edges else None
        return Section("tree", "The rule as a tree", [shown or Paragraph(said)])
