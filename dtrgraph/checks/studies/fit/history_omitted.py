from __future__ import annotations

import functools
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from dtrgraph.checks.findings import at_place
from dtrgraph.checks.rule import Result, not_applicable, rule
from dtrgraph.checks.studies._consequence import with_stage
from dtrgraph.checks.study_subject import READABLE, StudySubject
from dtrgraph.model.expressions import spell
from dtrgraph.model.formulas import Factor, Formula, Term
from dtrgraph.model.wording import plural, printable, quoted

if TYPE_CHECKING:
    from dtrgraph.learning.patients import StageData

_MOST_NAMED = 8


@rule(
    "history-omitted",
    area="fit",
    severity="warning",
    title="Each later model holds the earlier actions and their tailoring terms",
    unit="stage pair",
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
        omitted = list(_omitted(subject, stages[:t], stage))
        if not omitted:
            continue
        terms = printable(" + ".join(":".join(factor.typed for factor in term) for term in omitted))
        shown = terms if len(omitted) <= _MOST_NAMED else plural(len(omitted), "earlier term")
        message = (
            f"The model of {quoted(stage.spec.action)} leaves out {shown}. An earlier effect that "
            "does not pass through its other terms is erased before the earlier stage is fitted."
        )
        remedy = f"Add {terms} to its adjust, or waive this if its terms hold all that matters."
        mended = replace(stage.spec, adjust=stage.spec.adjust + Formula(terms, tuple(omitted)))
        effect = with_stage(subject, mended, "With those terms")
        findings.append(at_place(stage.spec.place("adjust"), message, remedy, consequence=effect))
    return Result(len(stages) * (len(stages) - 1) // 2, findings)


def _omitted(subject: StudySubject, earlier: list[StageData], stage: StageData) -> Iterator[Term]:
    study = subject.study
    varies = functools.cache(lambda name: _varies(subject, name, stage.eligible))

    def reads(term: Term) -> frozenset[str]:
        """The table's own columns behind a term, so that a recoded copy counts as its original."""
        names = filter(varies, filter(study.is_column, Formula("", (term,)).names))
        return frozenset(c for name in names for c in study.sources(name) if c not in study.derived)

    held = {frozenset[str](), *map(reads, stage.spec.terms.terms)}
    finds_products = stage.spec.model not in ("linear", "logistic", "ridge")
    given = frozenset().union(*held) if finds_products else frozenset()
    for each in earlier:
        if (each.eligible & stage.eligible).any():
            action, tailoring = Factor(spell(each.spec.action)), each.spec.tailor.terms
            for term in [(action,), *tailoring, *((action, *term) for term in tailoring)]:
                if (needed := reads(term)) not in held and not needed <= given:
                    held.add(needed)
                    yield term


def _varies(subject: StudySubject, name: str, rows: np.ndarray) -> bool:
    column = subject.patients.columns[name]
    values = (column.codes if column.categorical else column.numbers)[rows & ~column.missing]
    return bool(len(values) and (values != values[0]).any())
