from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from dtrgraph.checks.findings import Finding, at_place
from dtrgraph.checks.rule import Result, not_applicable, not_checked, rule
from dtrgraph.checks.studies._evidence import LEVEL, p_of_zero_mean, p_words
from dtrgraph.checks.study_subject import SOUND, StudySubject
from dtrgraph.learning.groups import quantile_groups
from dtrgraph.model.expressions import spell
from dtrgraph.model.wording import number, plural, printable, quoted

if TYPE_CHECKING:
    from dtrgraph.learning.stage_fit import StageFit

_GROUPS, _FEWEST = 5, 20  # along one column, and the patients in each
_MATTERS = 0.1  # standard deviations of the response; in a large study less is detectable


class _Gap(NamedTuple):
    """A group of patients who received one action and are alike in one column."""

    p: float
    stage: StageFit
    column: str
    group: str
    patients: float
    fitted: float
    direct: float
    matters: bool


@rule(
    "fitted-means",
    area="fit",
    severity="warning",
    title="Each stage's fitted values agree with direct means",
    unit="group",
    needs=SOUND,
    faulty="""
        data: trial.csv
        stages:
          - {observed: [severity], action: first_line, tailor: severity, reward: peaked_outcome}
    """,
    repair=("tailor: severity", "tailor: severity^2"),
)
def check(subject: StudySubject) -> Result:
    """Groups each stage's patients by their action and by fifths of each column in its model. At
    the last stage it sets the mean fitted value beside the mean outcome. At an earlier one, beside
    the mean of the reward plus the next stage's value, over the transitions that were observed. In
    a tabular study they must be equal, and so must the fit's value and the empirical tree's.

    A model that misses a curve is wrong for whole groups of patients, and the next stage back
    inherits its errors.
    """
    if subject.study.tabular:
        return _check_cells(subject)
    stages = [stage for stage in subject.solution.stages if stage.coefficients is not None]
    if not stages:
        return not_applicable("These models can follow their own patients too closely to test.")
    gaps = [gap for stage in stages for gap in _gaps(subject, stage)]
    if not gaps:
        if not any(stage.data.spec.terms.names for stage in stages):
            return not_applicable("The models are each action's mean.")
        return not_checked("The patients are too few to compare in groups.")
    worst: dict[int, _Gap] = {}
    for gap in sorted(gaps, key=lambda gap: gap.p):
        if gap.matters and gap.p * len(gaps) < LEVEL:
            worst.setdefault(gap.stage.index, gap)
    return Result(len(gaps), [_describe(worst[index], len(gaps)) for index in sorted(worst)])


def _gaps(subject: StudySubject, stage: StageFit) -> Iterator[_Gap]:
    patients, data = subject.patients, stage.data
    used = np.isfinite(stage.response)
    carried = stage.follow_up_weight
    spread = stage.response[used].std()
    arms = {
        f"who received {quoted(action)} and ": np.flatnonzero(used & (data.received == code))
        for code, action in enumerate(data.actions)
    } | {"": np.flatnonzero(used)}
    for name in filter(subject.study.is_column, data.spec.terms.names):
        column = patients.columns.category(name)
        values = column.codes if column.categorical else np.nan_to_num(column.numbers)
        for who, given in arms.items():
            if patients.weight[given].sum() < 2 * _FEWEST:
                continue
            groups = values[given]
            if not column.categorical:
                groups = quantile_groups(groups, patients.weight[given], _GROUPS, _FEWEST)
            sizes = np.bincount(groups + 1, patients.weight[given])[1:]
            for group in np.flatnonzero(sizes >= _FEWEST).tolist():
                rows = given[groups == group]
                weight = patients.weight[rows] * carried[rows]
                fitted, direct = (
                    x[rows] @ weight / weight.sum() for x in (stage.fitted, stage.response)
                )
                p = p_of_zero_mean(stage.residuals[rows] * carried[rows], patients, rows)
                words = (
                    f"{quoted(name)} is {quoted(column.levels[group])}"
                    if column.categorical
                    else f"{quoted(name)} is in group {group + 1} of {len(sizes)} from the lowest"
                )
                matters = abs(fitted - direct) > _MATTERS * spread + 1e-9 * abs(direct)
                words = f"{who}whose {words}"
                yield _Gap(p, stage, name, words, sizes[group], fitted, direct, matters)


def _describe(gap: _Gap, tests: int) -> Finding:
    stage, column = gap.stage, printable(spell(gap.column))
    is_last = stage.index == len(stage.recursion.links) - 1
    direct = "their mean outcome is" if is_last else "their rewards and next values average"
    message = (
        f"At {quoted(stage.action)}, the model gives {number(gap.fitted, 3)} for the "
        f"{plural(gap.patients, 'patient')} {gap.group}, but {direct} {number(gap.direct, 3)} "
        f"({p_words(gap.p * tests)}, allowing for {plural(tests, 'group')})."
    )
    remedy = f"Let the model bend, as with poly({column}, 2), or move {column} to tailor."
    return at_place(stage.data.spec.place("tailor"), message, remedy)


def _check_cells(subject: StudySubject) -> Result:
    fit, checked, findings = subject.solution, 0, []
    size = max(np.nanmax(np.abs(stage.response)) for stage in fit.stages)
    remedy = "This is a fault in dtrgraph. Please report it."
    for stage in fit.stages:
        assert stage.cells is not None
        rows = np.flatnonzero(np.isfinite(stage.response))
        received = stage.data.received[rows]
        _, cell = np.unique(
            stage.cells.history[rows] * len(stage.actions) + received, return_inverse=True
        )
        weight = (subject.patients.weight * stage.follow_up_weight)[rows]
        direct = np.bincount(cell, weight * stage.response[rows]) / np.bincount(cell, weight)
        checked += len(direct)
        if np.abs(stage.q[received, rows] - direct[cell]).max() > 1e-8 * size:
            message = f"At {quoted(stage.action)}, a cell's Q is not its patients' mean."
            findings.append(at_place(stage.data.spec.place(), message, remedy))
    if abs(fit.tree.value - fit.value) > 1e-8 * size:
        values = number(fit.tree.value, 10), number(fit.value, 10)
        findings.append(
            Finding("The tree's value is {}, and the fit's is {}.".format(*values), remedy)
        )
    return Result(checked, findings)
