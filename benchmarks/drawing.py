"""Drawing and comparing models."""

from __future__ import annotations

from functools import partial
from typing import Any

import dtrgraph as dg
from benchmarks import shapes
from benchmarks.harness import IMPORTS, Bench, Work, command
from benchmarks.solving import SMALL_MODEL, plain_graph

SHAPES = {
    "wide tree (nodes)": (shapes.wide_tree, 63, 13_001),
    "chain (nodes)": (shapes.chain, 60, 10_000),
    "table (stages)": (partial(shapes.table, 50), 2, 10),
}


def plain_dot(graph: Any) -> bytes:
    """What a user would write: labelled nodes and edges, laid out by `dot`."""
    import pygraphviz

    drawn = pygraphviz.AGraph(directed=True, rankdir="LR")
    for parent, child, edge in graph.edges(data=True):
        drawn.add_edge(parent, child, label=f"{edge['label']} {edge.get('p', '')}")
    drawn.layout("dot")
    return drawn.draw(format="svg")


def run(bench: Bench) -> None:
    draw = command("draw", SMALL_MODEL, "-o", bench.folder / "tree.svg")
    bench.ratio("`draw`, small model", draw, IMPORTS, against="import networkx, numpy", at_most=3)
    if bench.wants(name := "draw every node as SVG, 10,000 nodes"):
        document = shapes.wide_tree(10_001)
        graph, plain = dg.load(document), plain_graph(document["tree"])
        whole = partial(_svg, graph, most=10_001)
        bench.ratio(name, whole, partial(plain_dot, plain), against="Graphviz dot", at_most=0.5)
    for shape, (make, small, large) in SHAPES.items():
        bench.scaling(f"draw, {shape}", partial(_drawing, make), small, large)
        bench.scaling(f"diff, {shape}", partial(_comparing, make), small, large)


def _svg(graph: Any, **view: Any) -> str:
    return dg.draw(graph, **view).svg()


def _drawing(make: Any, size: int) -> Work:
    return partial(_svg, dg.load(make(size)))


def _comparing(make: Any, size: int) -> Work:
    old, new = dg.load(make(size)), dg.load(make(size))
    edge = next(data for _, _, data in new.edges(data=True) if "reward" in data)
    edge["reward"] += 1
    return lambda: dg.diff(old, new).to_dict()
