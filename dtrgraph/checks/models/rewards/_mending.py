"""What the value and the recommendation would be if some rewards were mended."""

from __future__ import annotations

import copy
from dataclasses import replace

import numpy as np

from dtrgraph.checks.models.rewards._books import Books
from dtrgraph.checks.rule import SOLVABLE
from dtrgraph.checks.runner import run_rules
from dtrgraph.checks.subject import Subject
from dtrgraph.induction.rollback import Rollback
from dtrgraph.model.errors import InputError
from dtrgraph.model.wording import digits_to_tell_apart, number, quoted

Change = dict[str, np.ndarray]
"""What to add on each edge, by outcome."""


def is_solvable(subject: Subject) -> bool:
    """Whether there is a value. Rules about rewards run even where there is none."""
    if run_rules([rule for rule in subject.rules if rule.name in SOLVABLE], subject).errors:
        return False
    try:
        return bool(np.isfinite(subject.solution.value))
    except InputError:
        return False


def removing(books: Books, amounts: np.ndarray) -> Change:
    """The change that takes these amounts off the entries."""
    touched = np.unique(books.entries.component[amounts != 0]).tolist()
    outcomes = {books.outcome_of(books.entries.components[each]) for each in touched}
    return {name: -books.on_edges(amounts * books.within(name)) for name in outcomes}


def consequence(subject: Subject, change: Change, opening: str, sign: int = 1) -> str:
    """A sentence that begins with `opening`. A `sign` of -1 reports the new value's negative."""
    if not subject.shared(is_solvable):
        return ""
    before, after = subject.solution.rollback, _solved_with(subject, change)
    old, new = float(before.root_value[0]), sign * float(after.root_value[0])
    digits = digits_to_tell_apart([old, new], least=6)
    if (shown := number(new, digits)) == number(old, digits):
        value = f"{opening}, the value would still be {shown}"
    else:
        value = f"{opening}, the value would be {shown} instead of {number(old, digits)}"
    return f"{value}{_recommendation(subject, before, after)}."


def _solved_with(subject: Subject, change: Change) -> Rollback:
    model = subject.model
    outcomes = model.base.outcomes.copy()
    for name, added in change.items():
        outcomes[model.outcomes.index(name), :, 0] += added
    if subject.solution.model is model:
        return model.rollback(replace(model.base, outcomes=outcomes))
    graph, edges = copy.deepcopy((subject.graph, model.edges))  # to be revised by Bayes' rule
    for edge, amounts in zip(edges, outcomes[:, :, 0].T.tolist(), strict=True):
        edge["reward"] = dict(zip(model.outcomes, amounts, strict=True))
    return Subject(graph).solution.rollback


def _recommendation(subject: Subject, before: Rollback, after: Rollback) -> str:
    model = subject.solution.model
    shape = model.shape
    if not shape.is_action.any() or not np.array_equal(shape.child, after.plan.shape.child):
        return ""
    dropped = (before.chosen & ~after.tied & after.reached[shape.parent])[:, 0]
    if not dropped.any():
        return ", and the recommendation would not change"
    edges = np.flatnonzero(dropped)
    old = edges[shape.depth[shape.parent[edges]].argmin()]
    new = next(edge for edge in shape.branches(shape.parent[old]) if after.chosen[edge, 0])
    return (
        f", and the best action at {model.where(shape.parent[old])} would be "
        f"{quoted(model.labels[new])} instead of {quoted(model.labels[old])}"
    )
