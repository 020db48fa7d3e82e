from typing import NamedTuple

import numpy as np

from dtrgraph.checks.findings import Finding
from dtrgraph.checks.models.timing._shared import family
from dtrgraph.checks.models.transitions._rows import (
    chance_nodes,
    fingerprints,
    undeclared,
)
from dtrgraph.checks.rule import SOLVABLE, Result, rule
from dtrgraph.checks.subject import Subject, one_per_cause
from dtrgraph.induction.marginals import Marginals
from dtrgraph.induction.shape import CHANCE
from dtrgraph.model.wording import digits_to_tell_apart, listing, number, percent, plural, quoted

_MOST_ACTIONS = 6


class _Fault(NamedTuple):
    variable: str
    node: int
    others: int  # more nodes of the same decision that have it


@rule(
    "distribution-differs",
    area="transitions",
    severity="error",
    title="What a decision cannot affect is as likely after each of its actions",
    unit="decision",
    needs=(*SOLVABLE, "unknown-name"),
    faulty="""
        variables:
          disease: {unaffected_by: [strategy]}
        tree:
          decision: strategy
          branches:
            wait:
              chance: disease
              branches: {present: {p: 0.3, reward: 2}, absent: {p: rest, reward: 10}}
            test:
              chance: result
              branches:
                positive:
                  p: 0.25
                  chance: disease
                  branches: {present: {p: 0.6, reward: 7}, absent: {p: rest, reward: 8}}
                negative:
                  p: rest
                  chance: disease
                  branches: {present: {p: 0.1, reward: 2}, absent: {p: rest, reward: 10}}
    """,
    repair=("p: 0.6", "p: 0.9"),
)
def check(subject: Subject) -> Result:
    """Works out a variable's overall distribution after each action of the decisions in its
    unaffected_by, leaving out paths that never draw it. They must agree as far as the rounding of
    the typed probabilities allows, each being read as having at least two decimals.

    Testing does not change how many patients are ill. When predictive values come from one study
    and the prevalence from another, the tested arm gets healthier patients and wins unfairly.
    """
    variables = [each for each in subject.declared.variables.values() if each.unaffected_by]
    if not variables:
        return undeclared(subject, "unaffected_by")
    ancestry, checked, faults = subject.timeline.ancestry, 0, []
    for variable in variables:
        decisions = np.concatenate([ancestry.nodes(name) for name in variable.unaffected_by])
        checked += len(decisions)
        faults += _faults(subject, variable.name, decisions)
    findings = one_per_cause(
        range(len(faults)),
        lambda at: family(subject, faults[at].variable),
        lambda at: _describe(subject, faults[at]),
    )
    return Result(checked, findings)


def _faults(subject: Subject, name: str, decisions: np.ndarray) -> list[_Fault]:
    """Paths that never draw it can be left out in two ways. It is a fault only under both."""
    if not np.ptp(subject.shared(fingerprints)[chance_nodes(subject, name)]):
        return []
    shape = subject.model.shape
    for evenly in False, True:
        top = int(shape.depth[decisions].min())
        seen = Marginals(subject.timeline.ancestry, name, top, evenly=evenly)
        if not len(decisions := np.intersect1d(decisions, seen.affected_at)):
            return []
    return [_Fault(name, int(decisions[shape.depth[decisions].argmax()]), len(decisions) - 1)]


def _describe(subject: Subject, fault: _Fault) -> Finding:
    model, shape, node = subject.model, subject.model.shape, fault.node
    seen = Marginals(subject.timeline.ancestry, fault.variable, shape.depth[node], evenly=False)
    edges = np.array(shape.branches(node))
    edges = edges[seen.drawn[seen.row_after(edges)] > 0]
    rows = seen.row_after(edges)
    column = int(np.ptp(seen.share[rows], axis=0).round(9).argmax())
    shares, label = seen.share[rows, column], seen.labels[column]
    digits = digits_to_tell_apart(shares.tolist(), least=3)
    actions = [model.labels[edge] for edge in edges]
    arms = [f"{number(s, digits)} after {quoted(a)}" for s, a in zip(shares, actions, strict=True)]
    variable, decision = quoted(fault.variable), quoted(model.names[node])
    message = (
        f"{variable} is declared to be unaffected by {decision}, but at {model.where(node)} the "
        f"overall probability of {quoted(label)} is {listing(arms, most=_MOST_ACTIONS)}."
    )
    odd = int(np.abs(shares - np.median(shares)).round(9)[::-1].argmax())
    odd = len(edges) - 1 - odd
    message += _arithmetic(seen, int(edges[odd]), column, digits)
    if fault.others:
        message += f" It also differs in {plural(fault.others, 'other place')}."
    remedy = (
        "Take all arms' probabilities from one source. For a test, draw the disease first with "
        "hidden: true, and give the prevalence, sensitivity and specificity."
    )
    return subject.at_node(node, message, remedy, nodes=(node, int(shape.child[edges[odd]])))


def _arithmetic(seen: Marginals, action: int, column: int, digits: int) -> str:
    """How one action's figure comes about, and how many of its paths it leaves out."""
    model, shape, text = seen.model, seen.model.shape, ""
    node, after = shape.child[action], f"After {quoted(model.labels[action])}"
    while shape.kind[node] == CHANCE:
        edges = np.array(shape.branches(node))
        weights = model.base.p[edges, 0] * seen.drawn[seen.row_after(edges)]
        edges, weights = edges[weights > 0], weights[weights > 0] / weights.sum()
        if (rows := seen.row_after(edges)).min() < 0 or len(edges) > _MOST_ACTIONS:
            break
        if len(edges) > 1:
            pairs = zip(weights, seen.share[rows, column], strict=True)
            terms = " + ".join(f"{number(w, 4)} × {number(share, 4)}" for w, share in pairs)
            total = number(float(weights @ seen.share[rows, column]), digits)
            text = f" {after}, over {quoted(model.names[node])}: {terms} = {total}."
            break
        node = shape.child[edges[0]]
    if (never := 1 - seen.drawn[seen.row_after(np.array([action]))[0]]) > 1e-9:
        text += f" {after}, {percent(never)} never draw it and are left out."
    return text
