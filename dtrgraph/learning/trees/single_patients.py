"""A fit's tree without the branches that hold one patient, since each would show their row."""

from __future__ import annotations

from typing import NamedTuple

import networkx as nx

from dtrgraph.induction.compiled import Compiled
from dtrgraph.induction.solution import Solution
from dtrgraph.model.builder import Graph
from dtrgraph.model.wording import plural

_CUT = "The tree is cut short here, since a branch would show a single patient."


class Folded(NamedTuple):
    tree: Solution
    remarks: list[str]  # a sentence that says so, if anything was folded


def without_single_patients(tree: Solution) -> Folded:
    if not any(edge.get("n") == 1 for edge in tree.model.edges):
        return Folded(tree, [])
    graph = tree.graph.copy()
    places = _fold_single_patients(graph)
    where = plural(places, "place")
    said = f"It is cut short in {where} where a branch would show a single patient."
    return Folded(Solution(Compiled(graph)), [said] if places else [])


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
        if len(singles) == 1:  # pooled with nobody, the patient's outcome would still show
            singles = sorted(((c, edge) for _, c, edge in branches), key=lambda b: b[1]["n"])[:2]
        if is_decision or len(singles) == len(branches):
            _end_at(graph, node)
            continue
        p = sum(edge["p"] for _, edge in singles)
        value = sum(edge["p"] * edge["value"] for _, edge in singles) / p
        (kept, edge), *others = singles
        _end_at(graph, kept)
        count = graph.nodes[kept]["n"] = sum(each["n"] for _, each in singles)
        edge.update(label="(rarer values)", p=p, reward=value, n=count, order=len(branches))
        for child, _ in others:
            graph.remove_nodes_from([child, *nx.descendants(graph, child)])
    return folded


def _end_at(graph: Graph, node: int) -> None:
    graph.remove_nodes_from(nx.descendants(graph, node))
    count = graph.nodes[node].get("n")
    graph.nodes[node].clear()
    graph.nodes[node].update(kind="terminal", n=count, note=_CUT)
    for *_, edge in graph.in_edges(node, data=True):
        edge["reward"] = edge["value"]
