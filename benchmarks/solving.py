"""Loading, solving and auditing models."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import networkx as nx
import yaml

import dtrgraph as dg
from benchmarks import shapes
from benchmarks.harness import IMPORTS, Bench, Process, Work, command, peak_bytes, seconds

NODES = 131_071
SMALL_MODEL = Path(__file__).parent.parent / "examples" / "depression.yaml"

SHAPES: dict[str, tuple[Callable[[int], shapes.Document], int, int]] = {
    "wide tree (nodes)": (partial(shapes.wide_tree, declared=True), 63, 13_107),
    "chain (nodes)": (shapes.chain, 60, 5_000),
    "table (stages)": (partial(shapes.table, 50), 2, 20),
    "tree (parameters)": (lambda n: shapes.wide_tree(20 * n, parameters=n), 5, 200),
    "decision (outcomes)": (shapes.many_outcomes, 2, 30),
}


def plain_graph(tree: dict[str, Any]) -> nx.DiGraph:
    """What a user would write to turn the file's data into a graph."""
    graph, pending = nx.DiGraph(), [(0, tree)]
    graph.add_node(0, kind="decision")
    while pending:
        node, body = pending.pop()
        for label, branch in body.get("branches", {}).items():
            kind = next((k for k in ("decision", "chance") if k in branch), "terminal")
            graph.add_node(child := len(graph), kind=kind, name=branch.get(kind))
            numbers = {key: float(branch[key]) for key in ("p", "reward") if key in branch}
            graph.add_edge(node, child, label=label, **numbers)
            pending.append((child, branch))
    return graph


def plain_loop(graph: nx.DiGraph) -> float:
    """Backward induction with no checks."""
    value: dict[int, float] = {}
    for node in reversed(list(nx.topological_sort(graph))):
        kind, edges = graph.nodes[node]["kind"], graph[node].items()
        if kind == "decision":
            value[node] = max(edge.get("reward", 0) + value[child] for child, edge in edges)
        elif kind == "chance":
            value[node] = sum(e["p"] * (e.get("reward", 0) + value[child]) for child, e in edges)
        else:
            value[node] = 0.0
    return value[0]


def composed(node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {key.value: composed(value) for key, value in node.value}
    return node.value


def run(bench: Bench) -> None:
    imports = "import networkx, numpy"
    audit = command("audit", SMALL_MODEL)
    bench.ratio("`audit`, small model", audit, IMPORTS, against=imports, at_most=2)
    _large_tree(bench)
    _from_files(bench)
    _large_table(bench)
    for shape, (make, small, large) in SHAPES.items():
        for feature, prepare in _features(bench, make).items():
            bench.scaling(f"{feature}, {shape}", prepare, small, large)


def _large_tree(bench: Bench) -> None:
    if not bench.wants("solve, audit: 131,000 nodes"):
        return
    plain = plain_graph(shapes.wide_tree(NODES)["tree"])
    declared = dg.load(shapes.wide_tree(NODES, declared=True))
    for name, graph in (("DiGraph", plain), ("loaded, with declarations", declared)):
        assert abs(dg.solve(graph).value - plain_loop(plain)) < 1e-9
        solve = partial(lambda graph: dg.solve(graph).value, graph)
        own, audit, base = seconds(solve, partial(dg.audit, graph), partial(plain_loop, plain))
        size = f"131,000 nodes, {name}"
        bench.target(f"solve, {size}", f"{own:.3g} s", f"plain loop: {base:.3g} s", own / base, 1)
        bench.target(f"audit, {size}", f"{audit:.3g} s", f"solve: {own:.3g} s", audit / own, 3)


def _from_files(bench: Bench) -> None:
    readers: dict[str, tuple[str, Callable[[bytes], Any]]] = {
        "JSON": ("json.load", json.loads),
        "YAML": ("compose", lambda data: composed(yaml.compose(data, yaml.CBaseLoader))),
    }
    for kind, (parser, read) in readers.items():
        if bench.wants(name := f"{kind} file to checked answer, 131,000 nodes"):
            path = shapes.saved(shapes.wide_tree(NODES), bench.folder / f"tree.{kind.lower()}")
            bench.ratio(
                name,
                lambda path=path: dg.solve(dg.load(path)).value,
                lambda path=path, read=read: plain_loop(
                    plain_graph(read(path.read_bytes())["tree"])
                ),
                against=f"{parser}, DiGraph, plain loop",
                at_most=1,
            )


def _large_table(bench: Bench) -> None:
    if not bench.wants(name := "load, solve and audit, table of 2 million edges"):
        return
    document = shapes.table(1000, 50)
    path = shapes.saved(document, bench.folder / "table.json")

    def solved_and_audited() -> object:
        graph = dg.load(path)
        return graph, dg.solve(graph).value, dg.audit(graph)

    def added() -> nx.MultiDiGraph:
        graph = nx.MultiDiGraph()
        for stage in range(50):
            for row in document["transitions"]:
                ends = (stage, row["state"], row["action"]), (stage + 1, row["next"])
                graph.add_edge(*ends, label=row["next"], p=row["p"], reward=row["reward"])
        return graph

    bench.ratio(name, solved_and_audited, added, against="networkx add_edge", at_most=2)
    if bench.memory:
        script = f"import dtrgraph as d; g = d.load({str(path)!r}); d.solve(g).value; d.audit(g)"
        peak = peak_bytes(Process(("-c", script))) / 1e9
        bench.target("the same, peak memory", f"{peak:.2f} GB", "2 GB", peak / 2, 1)


def _features(bench: Bench, make: Callable[[int], Any]) -> dict[str, Callable[[int], Work]]:
    def file(size: int) -> Path:
        return shapes.saved(make(size), bench.folder / "model.yaml")

    return {
        "load": lambda size: partial(dg.load, file(size)),
        "solve": lambda size: partial(lambda graph: dg.solve(graph).value, dg.load(make(size))),
        "audit": lambda size: partial(dg.audit, dg.load(make(size))),
        "`solve`": lambda size: command("solve", file(size)),
    }
