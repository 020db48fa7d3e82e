"""The timing and transitions checks, the reordering by Bayes' rule, and suggestions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import dtrgraph as dg
from benchmarks import shapes
from benchmarks.harness import Bench, Work
from benchmarks.solving import NODES, plain_graph, plain_loop
from dtrgraph.induction.adapting import adaptations
from dtrgraph.induction.fixed_policy import best_fixed_policy


def declared_tree(nodes: int) -> shapes.Document:
    """A full tree with a timeline, whose probabilities depend on the last two decisions."""
    document = shapes.wide_tree(nodes, declared=True)
    pending: list[tuple[shapes.Document, str]] = [(document["tree"], "")]
    for node, actions in pending:
        branches = node.get("branches", {})
        if "chance" in node:
            p = {"a": 0.2, "b": 0.5}[actions[-1]] + (actions[-2:-1] == "a") / 8
            branches["yes"]["p"], branches["no"]["p"] = p, 1 - p
        pending += [(b, actions + label * ("decision" in node)) for label, b in branches.items()]
    steps = document["timeline"]
    document["variables"] = {
        steps[at]: {"depends_on": steps[max(0, at - 3) : at : 2]} for at in range(1, len(steps), 2)
    }
    for at in range(5, len(steps), 2):
        document["variables"][steps[at]]["unaffected_by"] = [steps[at - 5]]
    return document


def declared_table(stages: int, states: int = 10) -> shapes.Document:
    document = shapes.table(states, stages, successors=states // 2)
    depends = {f"L{t + 1}": {"depends_on": [f"L{t}", f"A{t}"]} for t in range(1, stages + 1)}
    return document | {"variables": depends}


def seen_too_soon(nodes: int, *, hidden: bool) -> shapes.Document:
    """A tree whose first chance event is known only at the end."""
    document = shapes.wide_tree(nodes, declared=True)
    document["timeline"].append(document["timeline"].pop(1))
    return document | {"variables": {"step1": {"hidden": hidden}}}


def _on(
    make: Callable[[int], shapes.Document], call: Callable[[Any], Any]
) -> Callable[[int], Work]:
    return lambda size: partial(call, dg.load(make(size)))


def _adapt(graph: Any) -> None:
    adaptations(dg.solve(graph))


def _fix(graph: Any) -> None:
    best_fixed_policy(dg.solve(graph))


def run(bench: Bench) -> None:
    solving, auditing = "`dg.solve`, timeline and variables", "`dg.audit`, timeline and variables"
    if bench.wants(solving) or bench.wants(auditing):
        document = declared_tree(NODES)
        graph, plain = dg.load(document), plain_graph(document["tree"])
        solve, loop = (lambda: dg.solve(graph).value), partial(plain_loop, plain)
        bench.ratio(solving, solve, loop, against="networkx loop", at_most=1)
        bench.ratio(auditing, partial(dg.audit, graph), solve, against="its solve", at_most=3)
    leaky, hidden = (partial(seen_too_soon, hidden=flag) for flag in (False, True))
    bench.scaling("audit a declared table (stages)", _on(declared_table, dg.audit), 5, 200)
    bench.scaling("audit a leak (nodes)", _on(leaky, dg.audit), 63, 8_191)
    bench.scaling("solve with a hidden variable (nodes)", _on(hidden, dg.solve), 63, 8_191)
    bench.scaling("suggest (nodes)", _on(shapes.wide_tree, dg.suggest), 63, 8_191)
    bench.scaling("value of adapting (nodes)", _on(shapes.wide_tree, _adapt), 63, 8_191)
    three_stages = partial(shapes.table, stages=3)  # the work is policies × branches
    bench.scaling("best of 64 fixed policies (states)", _on(three_stages, _fix), 10, 100)
