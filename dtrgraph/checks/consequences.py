"""What the value and the recommendation would be without a fault, in words."""

from __future__ import annotations

import numpy as np

from dtrgraph.checks.subject import Subject
from dtrgraph.induction.compiled import Compiled
from dtrgraph.induction.rollback import Rollback
from dtrgraph.model.wording import digits_to_tell_apart, listing, number, quoted


def without_fault(subject: Subject, mended: Rollback, model: Compiled | None = None) -> str:
    """A clause: `the value is 6.5, not 6.6, and "A1" would be "0", not "1"`.

    `mended` is a rollback of `model`, which by default is the solution's own.
    """
    solution = subject.solution
    value = value_change(float(mended.root_value[0]), solution.value)
    before = _actions_taken(solution.model, solution.rollback)
    after = _actions_taken(model or solution.model, mended)
    for name, actions in after.items():
        if name in before and set(actions) != set(before[name]):
            return f"{value}, and {quoted(name)} would {_change(before[name], actions)}"
    if model not in (None, solution.model) or not after:
        return value
    reached = solution.rollback.reached[solution.model.shape.parent]
    if (same := (mended.chosen == solution.rollback.chosen) | ~reached).all():
        return f"{value}, and the recommendation is the same"
    node = solution.model.shape.parent[np.flatnonzero(~same)[0]]
    return f"{value}, and the best action changes at {solution.model.where(node)}"


def value_change(mended: float, faulty: float) -> str:
    digits = digits_to_tell_apart([mended, faulty], least=6)
    after, before = number(mended, digits), number(faulty, digits)
    return (
        f"the value is still {after}" if after == before else f"the value is {after}, not {before}"
    )


def _actions_taken(model: Compiled, rollback: Rollback) -> dict[str, list[str]]:
    """The actions that a policy takes at each decision, earliest decision first."""
    shape = model.shape
    edges = np.flatnonzero(rollback.chosen[:, 0] & rollback.reached[shape.parent, 0])
    edges = edges[np.argsort(shape.depth[shape.parent[edges]], kind="stable")]
    taken: dict[str, list[str]] = {}
    for name, action in dict.fromkeys(model.steps(edges.tolist())):
        taken.setdefault(name, []).append(action)
    return taken


def _change(before: list[str], after: list[str]) -> str:
    if len(after) == 1:
        instead = f", not {quoted(before[0])}" if len(before) == 1 else " in every case"
        return f"be {quoted(after[0])}{instead}"
    gained = [quoted(action) for action in after if action not in before]
    lost = [quoted(action) for action in before if action not in after]
    return f"sometimes be {listing(gained, 'or')}" if gained else f"never be {listing(lost, 'or')}"
