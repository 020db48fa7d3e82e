"""The study audit and report: their speed and, run as a script, their false alarms and power.

python -m benchmarks.study_audit [TRIALS]
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import dtrgraph as dg
from benchmarks.harness import Bench, Work, command, seconds
from dtrgraph.checks.runner import run_rules
from dtrgraph.checks.study_subject import StudySubject
from dtrgraph.learning.simulated import simulate_smart

EXAMPLES = Path(__file__).parent.parent / "examples"
SIZES = (200, 1000)
Design = Callable[[int, int], Any]  # from a size and a seed


def run(bench: Bench) -> None:
    if bench.wants(name := "study report: 1,000 patients, HTML and PDF"):
        outputs = [part for kind in ("html", "pdf") for part in ("-o", bench.folder / f"r.{kind}")]
        (spent,) = seconds(command("report", EXAMPLES / "smart.yaml", *outputs))
        bench.target(name, f"{spent:.3g} s", "5 s", spent / 5, 1)
    bench.scaling("study audit: patients", _timed(dg.audit), 1000, 110_000)
    bench.scaling("study report: patients", _timed(lambda s: dg.report(s).html()), 1000, 110_000)
    bench.scaling("a model against data: patients", _against_data, 1000, 100_000)


def _timed(work: Callable[[Any], Any]) -> Callable[[int], Work]:
    def prepare(size: int) -> Work:
        study = smart(size, 1)
        return lambda: work(study)

    return prepare


def _against_data(size: int) -> Work:
    graph, rows = dg.load(EXAMPLES / "smart-plan.yaml"), simulate_smart(size)
    return lambda: dg.against_data(graph, rows).changes


def smart(size: int, seed: int, effect: float = 1, **changes: Any) -> Any:
    return dg.load(
        EXAMPLES / "smart.yaml", data=simulate_smart(size, seed, effect).assign(**changes)
    )


def observational(size: int, seed: int, total: bool = False) -> Any:
    """Three confounded stages. Each reward carries on from the last, with a slope of 1."""
    random, columns, stages = np.random.default_rng(seed), {}, []
    x, before = random.normal(size=size), np.zeros(size)
    for t in range(3):
        x = 0.5 * x + random.normal(size=size)
        action = 1 * (0.7 * x + random.logistic(size=size) > 0)
        before = before + x + 0.5 * action + random.normal(size=size)
        columns |= {f"x{t}": x, f"a{t}": action, f"r{t}": before}
        past = " + ".join(f"a{s} * x{s} + r{s}" for s in range(t))
        terms = {"propensity": f"x{t}", "tailor": f"x{t}", "adjust": past, "reward": f"r{t}"}
        stages.append({"observed": [f"x{t}"], "action": f"a{t}", **terms})
    columns["total"] = columns["r0"] + columns["r1"] + columns["r2"]
    stages[-1]["reward"] = "total" if total else "r2"
    return dg.load({"stages": stages}, data=pd.DataFrame(columns).round(2))


def tabular(size: int, seed: int, extra_loss: float = 0) -> Any:
    """A binary outcome. A tenth are lost to follow-up, and `extra_loss` more of one arm."""
    random = np.random.default_rng(seed)
    first, second, response = random.integers(0, 2, (3, size))
    cured = random.random(size) < 0.3 + 0.1 * first + 0.3 * (second == response)
    lost = random.random(size) < 0.1 + extra_loss * first
    frame = pd.DataFrame(
        {"a": first, "b": second, "r": response, "y": np.where(lost, np.nan, cured)}
    )
    even = {"actions": {0: 0.5, 1: 0.5}}
    last = {"observed": ["r"], "action": "b", "reward": "y", "lost": {"missing": "y"}, **even}
    return dg.load({"stages": [{"action": "a", **even}, last]}, data=frame)


def hand_drawn(size: int, seed: int, stated: float = 0.4) -> Any:
    """A tree beside rows from its own figures, with lognormal costs."""
    random = np.random.default_rng(seed)
    arm, relapse = random.integers(0, 2, size), 1 * (random.random(size) < 0.4)
    cost = (100 + 50 * arm + 400 * relapse) * random.lognormal(-0.5, 1, size)

    def after(action: int) -> dict[str, Any]:
        relapsed = {"p": stated if action else 0.4, "reward": {"cost": 400}}
        branches = {1: relapsed, 0: {"p": "rest"}}
        return {"reward": {"cost": 100 + 50 * action}, "chance": "relapse", "branches": branches}

    tree = {"decision": "arm", "branches": {0: after(0), 1: after(1)}}
    rows = pd.DataFrame({"arm": arm, "relapse": relapse, "cost": cost})
    return dg.load({"objective": "minimize cost", "tree": tree}, data=rows)


SOUND: dict[str, Design] = {
    "SMART": smart,
    "SMART, no effect": lambda size, seed: smart(size, seed, 0),
    "observational": observational,
    "tabular": tabular,
    "tree against data": hand_drawn,
}
FAULTY: dict[str, tuple[str, Design]] = {
    "a total as the last reward": ("reward-holds-earlier", lambda *a: observational(*a, True)),
    "treatment shifts a baseline column by half an SD": (
        "baseline-predicts-arm",
        lambda *a: smart(*a, age=lambda d: d.age + 8.4 * (d.first_line == "medication")),
    ),
    "one arm loses 25%, the other 10%": ("uneven-attrition", lambda *a: tabular(*a, 0.15)),
    "an unmodelled curve as large as the noise": (
        "fitted-means",
        lambda *a: smart(*a, improvement=lambda d: d.improvement + 0.085 * (d.severity - 23) ** 2),
    ),
    "a stated probability of 0.55 for 0.4": (
        "figure-differs-from-data",
        lambda *a: hand_drawn(*a, 0.55),
    ),
}


def raised(problem: Any) -> set[str]:
    """The rules that give an error or a warning. A close call is never a false alarm."""
    if hasattr(problem, "stages"):
        subject = StudySubject(problem)
        audit = run_rules([rule for rule in subject.rules if rule.area != "ties"], subject)
    else:
        audit = dg.audit(problem)
    return {each.rule for each in (*audit.errors, *audit.warnings) if each.area != "ties"}


def main(trials: int) -> None:
    print("| sound design | patients | any alarm | by rule |\n|---|---|---|---|")
    for name, design in SOUND.items():
        for size in SIZES:
            found = [raised(design(size, seed)) for seed in range(trials)]
            counts = Counter(rule for rules in found for rule in rules).most_common()
            by_rule = ", ".join(f"`{rule}` {count / trials:.1%}" for rule, count in counts)
            print(f"| {name} | {size:,} | {np.mean(list(map(bool, found))):.1%} | {by_rule} |")
    print(f"\n| planted fault | rule | {' | '.join(f'{n:,} patients' for n in SIZES)} |")
    print("|---|---|---|---|")
    for name, (rule, design) in FAULTY.items():
        rates = [
            np.mean([rule in raised(design(n, seed)) for seed in range(trials)]) for n in SIZES
        ]
        print(f"| {name} | `{rule}` | {' | '.join(f'{rate:.0%}' for rate in rates)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
