import math

import numpy as np

from dtrgraph.checks.models.arithmetic._solver import disagreement
from dtrgraph.checks.quoted_figures import ROUNDING
from dtrgraph.checks.rule import SOLVABLE, Result, not_applicable, rule
from dtrgraph.checks.subject import Subject
from dtrgraph.induction.compiled import Compiled
from dtrgraph.induction.shape import DECISION

_MOST_POLICIES = 10_000
_MOST_BRANCHES = 500


@rule(
    "policy-enumeration",
    area="arithmetic",
    severity="error",
    title="No policy is better than the one found",
    unit="policy",
    needs=SOLVABLE,
)
def check(subject: Subject) -> Result:
    """Works out the value of every possible policy, where there are at most 10,000 in a model of at
    most 500 branches, and only then takes the best. It must equal the value from backward
    induction, which chooses at each decision in turn.

    It shares none of the solver's arithmetic, so it guards dtrgraph itself. No model file should
    ever fail it.
    """
    model = subject.solution.model
    if len(model.labels) > _MOST_BRANCHES or _count(model) > _MOST_POLICIES:
        return not_applicable("The model is too large to try every policy.")
    values, sign = _values(model), model.base.sign
    best = sign * (sign * values).max()
    if abs(best - subject.solution.value) <= ROUNDING * model.base.size.sum():
        return Result(len(values))
    return Result(len(values), [disagreement(subject, "Trying every policy", best)])


def _count(model: Compiled) -> int:
    shape = model.shape
    first, child, count = shape.first.tolist(), shape.child.tolist(), [1] * shape.size
    for node in shape.order[::-1].tolist():
        below = [count[each] for each in child[first[node] : first[node + 1]]]
        ways = sum(below) if shape.kind[node] == DECISION else math.prod(below)
        count[node] = min(ways, _MOST_POLICIES + 1)
    return count[shape.root]


def _values(model: Compiled) -> np.ndarray:
    """The value of each policy: one action at a decision, and one policy for each outcome."""
    shape, p, reward = model.shape, model.base.p[:, 0], model.base.reward[:, 0]
    values = [np.zeros(1)] * shape.size
    for node in shape.order[shape.degree[shape.order] > 0][::-1].tolist():
        onward = {e: reward[e] + values[shape.child[e]] for e in shape.branches(node)}
        if shape.kind[node] == DECISION:
            values[node] = np.concatenate(list(onward.values()))
        else:
            for edge, each in onward.items():
                values[node] = np.add.outer(values[node], p[edge] * each).ravel()
    return values[shape.root]
