from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from dtrgraph.checks.rule import Result, not_applicable, rule
from dtrgraph.checks.study_subject import READABLE, StudySubject
from dtrgraph.checks.subject import at_place
from dtrgraph.model.expressions import parse, spell
from dtrgraph.model.formulas import Factor, Term
from dtrgraph.model.study import Study
from dtrgraph.model.wording import printable, quoted

if TYPE_CHECKING:
    from dtrgraph.learning.patients import StageData


@rule(
    "history-omitted",
    area="fit",
    severity="warning",
    title="Each later model holds the earlier actions and their tailoring terms",
    unit="pair of stages",
    needs=(*READABLE, "column-not-yet-known"),
    faulty="""
        data: trial.csv
        stages:
          - {observed: [severity], action: first_line, tailor: severity}
          - observed: [responded, adherence]
            eligible: responded == 'no'
            action: second_line
            tailor: adherence
            reward: improvement
    """,
    repair=("    tailor: adherence", "    adjust: first_line * severity\n    tailor: adherence"),
)
def check(subject: StudySubject) -> Result:
    """Looks for an earlier action, or its product with one of its tailoring terms, that a later
    stage's model leaves out. What is constant among that stage's eligible patients is not needed.

    An earlier stage is fitted to the later model's predictions. An effect that the later model
    cannot express is missing from them, so the earlier stage finds it shrunken or absent.
    """
    study, stages = subject.study, subject.patients.stages
    if study.tabular or len(stages) < 2:
        return not_applicable("Every stage sees the whole history.")
    findings = []
    for t, stage in enumerate(stages):
        omitted = [term for earlier in stages[:t] for term in _omitted(subject, earlier, stage)]
        if not omitted:
            continue
        terms = printable(" + ".join(":".join(map(_typed, term)) for term in omitted))
        message = (
            f"The model of {quoted(stage.spec.action)} leaves out {terms}. An earlier effect that "
            "does not pass through its other terms is erased before the earlier stage is fitted."
        )
        remedy = f"Add {terms} to its adjust, or waive this if its terms hold all that matters."
        findings.append(at_place(stage.spec.place("adjust"), message, remedy))
    return Result(len(stages) * (len(stages) - 1) // 2, findings)


def _omitted(subject: StudySubject, earlier: StageData, stage: StageData) -> Iterator[Term]:
    def varying(factors: Term) -> frozenset[str]:
        names = _columns(subject.study, factors)
        return frozenset(name for name in names if _varies(subject, name, stage.eligible))

    action = Factor(spell(earlier.spec.action))
    held = {_inputs(subject.study, varying(term)) for term in stage.spec.terms.terms}
    finds_products = stage.spec.model not in ("linear", "logistic", "ridge")
    if not (earlier.eligible & stage.eligible).any():
        return
    tailoring = earlier.spec.tailor.terms
    seen: set[frozenset[str]] = {frozenset()}
    for term in [(action,), *tailoring, *((action, *term) for term in tailoring)]:
        needed = _inputs(subject.study, varying(term))
        is_held = needed in held or (finds_products and needed <= frozenset().union(*held))
        if not is_held and needed not in seen:
            yield term
        seen.add(needed)


def _columns(study: Study, factors: Term) -> list[str]:
    return [name for each in factors for name in parse(each.text).names if study.is_column(name)]


def _inputs(study: Study, names: frozenset[str]) -> frozenset[str]:
    """The table's own columns behind some names, so that a recoded copy counts as its original."""
    return frozenset(c for name in names for c in study.sources(name) if c not in study.derived)


def _varies(subject: StudySubject, name: str, rows: np.ndarray) -> bool:
    column = subject.patients.columns[name]
    values = (column.codes if column.categorical else column.numbers)[rows & ~column.missing]
    return bool(len(values) and (values != values[0]).any())


def _typed(factor: Factor) -> str:
    if factor.as_category:
        return f"C({factor.text})"
    return factor.text if factor.column else f"I({factor.text})"
