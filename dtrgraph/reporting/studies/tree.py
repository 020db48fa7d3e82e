"""A study's tree as a report shows it: without the branches that hold a single patient."""

from __future__ import annotations

import networkx as nx

from dtrgraph.checks.study_subject import StudySubject
from dtrgraph.induction.compiled import Compiled
from dtrgraph.induction.solution import Solution
from dtrgraph.model.builder import Graph
from dtrgraph.model.wording import plural
from dtrgraph.reporting.blocks import Paragraph, Section
from dtrgraph.reporting.models.diagrams import tree_figure
from dtrgraph.reporting.parts import Settings

_MOST_IN_FULL = 60  # branches; a larger tree shows only where the rule leads


class ShownTree:
    """It stands in for the study's subject, and for its fit, in a diagram.

    A branch with one patient would give that patient's history and outcome, which is their row.
    """

    def __init__(self, subject: StudySubject, settings: Settings) -> None:
        self.audit, self.declared = subject.audit, subject.declared
        self.tree, self.hidden = subject.solution.tree, 0
        if not settings.patient_rows:
            graph = subject.solution.graph
            if any(count == 1 for *_, count in graph.edges(data="n")):
                graph = graph.copy()
                self.hidden = _fold_single_patients(graph)
                self.tree = Solution(Compiled(graph))

    @property
    def solution(self) -> ShownTree:
        return self

    def section(self, max_rows: int) -> Section:
        graph = self.tree.model.graph.graph
        said = "The tree's values are plug-in values, which tend to flatter the rule."
        if self.hidden:
            said += (
                f" It is cut short in {plural(self.hidden, 'place')} where a branch would show a "
                "single patient."
            )
        if not self.tree.model.edges:
            return Section("tree", "The rule as a tree", [Paragraph(said)])
        is_policy = "summary" in graph or len(self.tree.model.edges) > _MOST_IN_FULL
        shown = tree_figure(self, "full", said, max_rows, policy=is_policy)
        return Section("tree", "The rule as a tree", [shown])


def _fold_single_patients(graph: Graph) -> int:
    """End the path at such a decision, and pool such outcomes. No other value changes."""
    folded = 0
    for node in list(nx.topological_sort(graph)):
        branches = list(graph.out_edges(node, data=True)) if node in graph else []
        if not (singles := [(child, edge) for _, child, edge in branches if edge.get("n") == 1]):
            continue
        is_decision = graph.nodes[node]["kind"] == "decision"
        if is_decision and "summary" in graph.graph:
            continue  # its values are the model's, and not that patient's outcome
        folded += 1
        if is_decision or len(singles) == len(branches):
            _end_at(graph, node)
            continue
        p = sum(edge["p"] for _, edge in singles)
        value = sum(edge["p"] * edge["value"] for _, edge in singles) / p
        (kept, edge), *others = singles
        _end_at(graph, kept)
        graph.nodes[kept]["n"] = len(singles)
        edge.update(label="(rarer values)", p=p, reward=value, n=len(singles), order=len(branches))
        for child, _ in others:
            graph.remove_nodes_from([child, *nx.descendants(graph, child)])
    return folded


def _end_at(graph: Graph, node: int) -> None:
    graph.remove_nodes_from(nx.descendants(graph, node))
    count = graph.nodes[node].get("n")
    graph.nodes[node].clear()
    graph.nodes[node].update(kind="terminal", n=count)
    for *_, edge in graph.in_edges(node, data=True):
        edge["reward"] = edge["value"]
