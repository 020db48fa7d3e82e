from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from dtrgraph.checks.findings import Finding, at_place
from dtrgraph.checks.rule import Result, not_applicable, rule
from dtrgraph.checks.studies._evidence import LEVEL, centred, p_words, score_test
from dtrgraph.checks.study_subject import READABLE, StudySubject
from dtrgraph.model.study import Stage
from dtrgraph.model.wording import listing, number, percent, quoted


class _Attrition(NamedTuple):
    """Arrays over the patients who received one of a stage's actions."""

    stage: Stage
    actions: tuple[str, ...]
    received: np.ndarray
    gone: np.ndarray
    stratum: np.ndarray
    weight: np.ndarray
    cluster: np.ndarray | None
    is_dropped: bool  # or else lost to follow-up


@rule(
    "uneven-attrition",
    area="data",
    severity="warning",
    title="The arms lost patients at similar rates",
    unit="stage",
    needs=READABLE,
    faulty="""
        data: trial.csv
        stages:
          - observed: [severity]
            action: first_line
            tailor: severity
            reward: improvement
            lost: toxicity == 1
    """,
    repair=("lost: toxicity", "lost: moved_away"),
)
def check(subject: StudySubject) -> Result:
    """Tests whether the share of patients who were later lost to follow-up, or dropped for a
    missing value, differs between the actions of each stage.

    When a treatment drives patients away, those who stay are no longer comparable between arms.
    Censoring weights repair that only as far as the recorded history explains who left.
    """
    groups = [each for each in (*_lost(subject), *_dropped(subject)) if each.gone.any()]
    if not groups:
        return not_applicable("No patient was lost or dropped after an action.")
    findings = []
    for each in groups:
        arms = each.received == np.arange(len(each.actions))[:, None]
        gone, received = (centred(x, each.stratum, each.weight) for x in (each.gone, arms))
        if (p := score_test(gone * received, each.weight, each.cluster) * len(groups)) < LEVEL:
            findings.append(_describe(each, p))
    return Result(len(groups), findings)


def _lost(subject: StudySubject) -> Iterator[_Attrition]:
    patients = subject.patients
    for index, stage in enumerate(patients.stages):
        gone = np.logical_or.reduce([later.lost for later in patients.stages[index:]])
        rows = stage.eligible
        cluster = None if patients.cluster is None else patients.cluster[rows]
        arrays = stage.received[rows], gone[rows], stage.offer[rows], patients.weight[rows]
        yield _Attrition(stage.spec, stage.actions, *arrays, cluster, False)


def _dropped(subject: StudySubject) -> Iterator[_Attrition]:
    if not subject.patients.dropped:
        return
    from dtrgraph.learning.patients import Patients

    kept = subject.patients.kept
    everyone = Patients(subject.study, np.ones(len(kept), bool))
    for stage in everyone.stages:
        rows = stage.eligible & (stage.received >= 0) & (stage.offer >= 0) & (everyone.weight > 0)
        cluster = None if everyone.cluster is None else everyone.cluster[rows]
        arrays = stage.received[rows], ~kept[rows], stage.offer[rows], everyone.weight[rows]
        yield _Attrition(stage.spec, stage.actions, *arrays, cluster, True)


def _describe(each: _Attrition, p: float) -> Finding:
    gone, given = (np.bincount(each.received, each.weight * x) for x in (each.gone, 1))
    shares = [
        f"{number(left)} of {number(total)} ({percent(left / total)}) on {quoted(action)}"
        for action, left, total in zip(each.actions, gone, given, strict=False)
        if total
    ]
    what = "dropped for missing values" if each.is_dropped else "lost to follow-up"
    message = (
        f"After {quoted(each.stage.action)}, those {what} are {listing(shares)}; {p_words(p)}."
    )
    if each.is_dropped:
        remedy = "If they left follow-up, declare that with lost, which weights those who stayed."
    else:
        remedy = "Put what predicts leaving under the terms of lost, and try a worst-case outcome."
    return at_place(each.stage.place(), message, remedy)
