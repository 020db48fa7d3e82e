"""The rules about rewards and claims, on models that give them the most to do."""

from __future__ import annotations

import random
from collections.abc import Callable
from functools import partial
from typing import Any

import dtrgraph as dg
from benchmarks import shapes
from benchmarks.harness import Bench, Work

NODES = 131_071


def with_figures(nodes: int) -> Any:
    """A reward and a claim on every branch, and a total at every end."""
    graph = dg.load(shapes.wide_tree(nodes))
    draw, collected = random.Random(nodes), {0: 0}
    for parent, child, data in graph.edges(data=True):
        collected[child] = collected[parent] + data.setdefault("reward", draw.randrange(50))
        if not graph[child]:
            data["total"] = collected[child]
    for parent, child, value in dg.solve(graph).graph.edges(data="value"):
        graph[parent][child][0]["claim"] = round(value, 2)
    return graph


def with_parameters(nodes: int) -> Any:
    """A parameter on every branch, each used in twenty places or so, some of them on one path."""
    graph = dg.load(shapes.wide_tree(nodes))
    draw, count = random.Random(nodes), max(1, nodes // 20)
    graph.graph["parameters"] = {f"x{i}": draw.uniform(1, 100) for i in range(count)}
    for _, _, data in graph.edges(data=True):
        data["reward"] = f"x{draw.randrange(count)}"
    return graph


def with_a_repeat(nodes: int) -> Any:
    """One reward too many on the first branch, which spoils half of all paths."""
    graph = dg.load(shapes.wide_tree(nodes, declared=True))
    next(iter(graph.edges(data=True)))[2]["reward"] = 1
    return graph


def long_table(stages: int) -> Any:
    declared = {"rewards": {"reward": {"count": stages, "range": [0, stages]}}}
    return dg.load(shapes.table(3, stages, actions=2, successors=2) | declared)


def _audit(make: Callable[[int], Any], size: int) -> Work:
    return partial(dg.audit, make(size))


def run(bench: Bench) -> None:
    if bench.wants(name := "audit, 131,000 nodes with every claim and total"):
        graph = with_figures(NODES)
        audit, solve = partial(dg.audit, graph), partial(dg.solve, graph)
        bench.ratio(name, audit, solve, against="solve", at_most=3)
    if bench.wants(name := "audit, 131,000 nodes with a reward repeated on half the paths"):
        clean = dg.load(shapes.wide_tree(NODES, declared=True))
        audit, solve = _audit(with_a_repeat, NODES), partial(dg.solve, clean)
        bench.ratio(name, audit, solve, against="solve without it", at_most=3)
    for name, make, small, large in (
        ("claims and totals (nodes)", with_figures, 63, 16_383),
        ("repeated parameters (nodes)", with_parameters, 63, 8_191),
        ("a repeated reward (nodes)", with_a_repeat, 63, 16_383),
        ("table with count and range (stages)", long_table, 10, 2_000),
    ):
        bench.scaling(f"audit, {name}", partial(_audit, make), small, large)
