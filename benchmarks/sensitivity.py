"""Sensitivity analyses, and what the rules on ties and parameters add to an audit."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import dtrgraph as dg
from benchmarks import shapes
from benchmarks.harness import IMPORTS, Bench, Process, Work, command, peak_bytes

EXAMPLE = Path(__file__).parent.parent / "examples" / "cost-effectiveness.yaml"
ARMS, DRAWS = 4, 10_000


def two_stages() -> shapes.Document:
    """53 nodes: four first treatments, each with a second decision if it fails. 25 parameters."""
    parameters = {"u": {"value": 30, "distribution": "gamma(100, 0.3)"}}

    def chance(name: str, reward: object, otherwise: shapes.Document) -> shapes.Document:
        parameters[name] = {"value": 0.5, "distribution": "beta(30, 30)"}
        branches = {"yes": {"p": name, "reward": reward}, "no": {"p": "rest", **otherwise}}
        return {"chance": name[0], "branches": branches}

    def arm(i: int) -> shapes.Document:
        parameters[f"c{i}"] = {"value": 4, "distribution": "gamma(16, 0.25)"}
        parameters[f"d{i}"] = {"value": 2, "distribution": "gamma(16, 0.125)"}
        later = {
            f"t{j}": {"reward": f"-d{i}", **chance(f"q{i}{j}", "0.8 * u", {"reward": j})}
            for j in range(3)
        }
        second = {"decision": "second", "branches": later | {"wait": {"reward": 9}}}
        return {"reward": f"-c{i}", **chance(f"p{i}", "u", second)}

    tree = {"decision": "first", "branches": {f"a{i}": arm(i) for i in range(ARMS)}}
    return {"parameters": parameters, "tree": tree}


def by_hand() -> tuple[np.ndarray, float]:
    """The same chances of being best and EVPI, in numpy written for this one model."""
    rng = np.random.default_rng(0)
    u, known, fixed = rng.gamma(100, 0.3, DRAWS), [], []
    for _ in range(ARMS):
        p, *chances = rng.beta(30, 30, (4, DRAWS))
        c, d = rng.gamma(16, 0.25, DRAWS), rng.gamma(16, 0.125, DRAWS)
        later = [q * 0.8 * u + (1 - q) * j - d for j, q in enumerate(chances)]
        values = p * u - c + (1 - p) * np.array([*later, np.full(DRAWS, 9.0)])
        known.append(values.max(0))
        fixed.append(values.mean(1).max())
    return np.bincount(np.argmax(known, 0)) / DRAWS, np.max(known, 0).mean() - max(fixed)


def uncertain_tree(nodes: int, parameters: int = 8) -> shapes.Document:
    document = shapes.wide_tree(nodes, parameters=parameters)
    document["parameters"] = {
        name: {"value": x, "range": [0, 1000], "distribution": f"gamma(mean={x}, sd={x})"}
        for name, x in document["parameters"].items()
    }
    scenarios = {name: {name: 900} for name in document["parameters"]}
    priced = {"cost": "cost", "effect": "reward", "willingness_to_pay": 2}
    for cost, branch in enumerate(_branches(document["tree"])):
        branch["reward"] = {"reward": branch.get("reward", 0), "cost": cost * 7919 % 300}
    return document | {"scenarios": scenarios, "objective": priced}


def _branches(tree: shapes.Document) -> list[shapes.Document]:
    found = [tree]
    for node in found:
        found += node.get("branches", {}).values()
    return found[1:]


ANALYSES: dict[str, Callable[..., object]] = {
    **{
        name: lambda result, name=name: getattr(result, name)
        for name in ("thresholds", "tornado", "fragility", "draws", "information", "foresight")
        + ("cost_effectiveness", "acceptability", "risk", "scenarios")
    },
    "two_way": lambda result: result.two_way("x0", "x1"),
}


def analysis(name: str, make: Callable[[int], shapes.Document], size: int) -> Work:
    graph = dg.load(make(size))
    return lambda: ANALYSES[name](dg.sensitivity(graph, draws=1_000))


def _drawing_alone(count: int) -> Process:
    """In a process of its own, since tracing a million draws takes far longer than making them."""
    code = "import dtrgraph as dg; from benchmarks.sensitivity import two_stages; "
    return Process(("-c", f"{code}dg.sensitivity(dg.load(two_stages()), draws={count}).draws"))


def run(bench: Bench) -> None:
    graph = dg.load(two_stages())

    def drawing(count: int) -> Work:
        return lambda: dg.sensitivity(graph, draws=count).draws.evpi

    against = "hand-written numpy"
    bench.ratio("10,000 draws on 53 nodes", drawing(DRAWS), by_hand, against=against, at_most=3)
    bench.scaling("draws on 53 nodes (draws)", drawing, 1_000, 10_000)
    if bench.wants(name := "memory for a million draws"):
        own, base = (peak_bytes(_drawing_alone(count)) for count in (1_000_000, 200_000))
        bench.target(name, f"{own / 1e6:.0f} MB", f"200,000: {base / 1e6:.0f} MB", own / base, 1.5)
    imports = "importing networkx and numpy"
    for verb, most in (("audit", 2), ("sensitivity", 4)):
        work = command(verb, EXAMPLE)
        bench.ratio(
            f"{verb} of the cost-effectiveness example",
            work,
            IMPORTS,
            against=imports,
            at_most=most,
        )
    _large_audit(bench)
    for each in ANALYSES:
        bench.scaling(f"{each}, tree (nodes)", partial(analysis, each, uncertain_tree), 15, 100)
    many = partial(uncertain_tree, 200)
    for each in ("thresholds", "information"):
        bench.scaling(f"{each}, tree (parameters)", partial(analysis, each, many), 2, 4)
    table = partial(shapes.table, 5, actions=2, successors=3)
    for each in ("fragility", "risk"):
        bench.scaling(f"{each}, table (stages)", partial(analysis, each, table), 2, 4)
        bench.scaling(f"{each}, chain (nodes)", partial(analysis, each, shapes.chain), 10, 50)


def _large_audit(bench: Bench) -> None:
    """Apart, so that its graph is freed and does not slow each later collection."""
    if bench.wants(name := "audit of 131,000 nodes with ranges and distributions"):
        large = dg.load(uncertain_tree(131_071))
        bench.ratio(
            name, partial(dg.audit, large), partial(dg.solve, large), against="its solve", at_most=3
        )
