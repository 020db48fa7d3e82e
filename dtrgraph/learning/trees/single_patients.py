"""A fit's tree without the branches that hold one patient, since each would show their row."""

from __future__ import annotations

from typing import NamedTuple

import networkx as nx

from dtrgraph.induction.compiled import Compiled
from dtrgraph.induction.solution import Solution
from dtrgraph.model.builder import Attributes, Graph
from dtrgraph.model.wording import plural

_CUT = "The tree is cut short here, since a branch would show a single patient."


class Folded(NamedTuple):
    tree: Solution  # with no branch, and no value to show, if it had to be cut at its root
    remarks: list[str]  # a sentence that says so, if anything was folded


def without_single_patients(tree: Solution) -> Folded:
    if not any(_is_single(edge) for edge in tree.model.edges):
        return Folded(tree, [])
    graph = tree.graph.copy()
    places = _fold_single_patients(graph)
    where = plural(places, "place")
    said = f"It is cut short in {where} where a branch would show a single patient."
    return Folded(Solution(Compiled(graph)), [said] if places else [])


def _is_single(edge: Attributes) -> bool:
    return bool(edge.get("followed", edge.get("n")) == 1)


def _fold_single_patients(graph: Graph) -> int:
    """End the path at such a decision, and pool such outcomes. No other value changes.

    It works from the leaves up, because a path that is cut short keeps its value, and that value
    may be one patient's outcome as well.
    """
    telling, cuts = set[int](), set[int]()  # the nodes whose value is one patient's; those cut
    for node in reversed(list(nx.topological_sort(graph))):
        branches = {child: edge for _, child, edge in graph.out_edges(node, data=True)}
        if not (singles := [c for c, edge in branches.items() if _is_single(edge) or c in telling]):
            continue
        is_decision = graph.nodes[node]["kind"] == "decision"
        if is_decision and "summary" in graph.graph:  # its values are the model's
            cut = [child for child in singles if graph.out_degree(child)]
            for child in cut:
                _end_at(graph, child)
            cuts.update(cut)
            continue
        if is_decision:
            if any(branches[child]["optimal"] for child in singles):
                telling.add(node)
        elif len(branches) == 1:
            telling.add(node)
        elif len(singles) == 1:  # a pool of one hides nobody
            singles.append(min(branches.keys() - singles, key=lambda c: (branches[c]["n"], c)))
        if is_decision or len(singles) == len(branches):
            _end_at(graph, node)
        else:
            _pool(graph, {child: branches[child] for child in singles}, len(branches))
        cuts.add(node)
    return sum(node in graph for node in cuts)


def _pool(graph: Graph, branches: dict[int, Attributes], order: int) -> None:
    """Make some of a chance node's branches one, with their mean value."""
    p, n = (sum(edge[key] for edge in branches.values()) for key in ("p", "n"))
    value = sum(edge["p"] * edge["value"] for edge in branches.values()) / p
    kept, *others = branches
    for child in others:
        graph.remove_nodes_from([child, *nx.descendants(graph, child)])
    _end_at(graph, kept)
    graph.nodes[kept]["n"] = n
    branches[kept].clear()
    branches[kept].update(label="(rarer values)", p=p, reward=value, n=n, order=order)


def _end_at(graph: Graph, node: int) -> None:
    """Make a node a leaf, and leave its value on the branch that leads to it."""
    graph.remove_nodes_from(nx.descendants(graph, node))
    count = graph.nodes[node].get("n")
    graph.nodes[node].clear()
    graph.nodes[node].update(kind="terminal", n=count, note=_CUT)
    for *_, edge in graph.in_edges(node, data=True):
        edge["reward"] = edge["value"]
