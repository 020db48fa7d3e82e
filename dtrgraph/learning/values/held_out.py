"""The value of the learned rule, judged on patients whom it was not learned from.

Patients are shuffled into folds. Each of the later folds is scored with the rule and Q-models of
the folds before it. Folds that trained on each other would be correlated near a tie, and their
interval too narrow.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from dtrgraph.learning.q_models.regression import Linear
from dtrgraph.learning.recursion import Recursion
from dtrgraph.learning.sampling import Estimate, Sample
from dtrgraph.learning.values.courses import Course
from dtrgraph.learning.values.estimators import augmented, observed_outcomes
from dtrgraph.model.wording import plural, quoted

FOLDS = 10
LEARNING_ONLY = 3  # the first folds, which are never scored
FEWEST_PATIENTS = 40
FEWEST_FOLLOWERS = 5  # expected among those scored
_BATCH = 500_000  # patients × folds in one pass


@dataclass(frozen=True)
class HeldOut(Estimate):
    """A gain is positive where the learned rule does better, under either objective."""

    n: int  # the patients who were scored
    followed: int  # those of them whose every action agreed with the rule
    gain_over_observed: Estimate
    best_fixed: str | None
    gain_over_fixed: Estimate | None

    def to_dict(self) -> dict[str, Any]:
        entry = asdict(self)
        for key in ("gain_over_observed", "gain_over_fixed"):
            entry[key] = getattr(self, key) and getattr(self, key).to_dict()
        return entry


def obstacle(recursion: Recursion) -> str:
    """Why the data are too few for a held-out value, if they are."""
    sample, following = recursion.sample, np.ones(recursion.patients.size, bool)
    if sample.count < FEWEST_PATIENTS:
        return f"It needs {FEWEST_PATIENTS} patients, and there are {round(sample.count)}."
    if sample.units < FOLDS:
        return f"It needs {FOLDS} clusters, and the study has {round(sample.units)}."
    for step in recursion.optimal:
        link, rows = step.link, step.link.data.rows
        first = sample.weight[rows] @ (link.carry > 0) * LEARNING_ONLY / FOLDS
        if isinstance(link.model, Linear) and first < link.model.design.rank:
            return (
                f"The model of {quoted(link.data.spec.action)} has "
                f"{plural(link.model.design.rank, 'coefficient')}, and the first rule would be "
                f"learned from about {plural(round(first), 'patient')}."
            )
        following[rows] &= (step.best[0] == link.data.received[rows]) & (link.carry > 0)
    if (count := round(sample.weight @ following)) * (1 - LEARNING_ONLY / FOLDS) < FEWEST_FOLLOWERS:
        return f"Only {plural(count, 'patient')} had the actions that the rule gives."
    return ""


def held_out(recursion: Recursion, random: np.random.Generator, fixed: Course | None) -> HeldOut:
    """The held-out value, and its gains over the care observed and over a fixed regime."""
    patients = recursion.patients
    parts = zip(*_scored_folds(recursion, fold_counts(recursion, random), fixed), strict=True)
    rows, weight, learned, importance, rival = map(np.concatenate, parts)
    sample = Sample(weight, None if patients.cluster is None else patients.cluster[rows])

    def gain(other: np.ndarray) -> Estimate:
        gains = patients.study.declared.objective.sign * (learned - other) + 0.0
        return sample.estimate(*sample.mean(gains))

    return HeldOut(
        **asdict(sample.estimate(*sample.mean(learned))),
        n=round(sample.count),
        followed=round(weight @ (importance > 0)),
        gain_over_observed=gain(observed_outcomes(recursion)[rows]),
        best_fixed=fixed.regime.name if fixed else None,
        gain_over_fixed=gain(rival) if fixed else None,
    )


def fold_counts(recursion: Recursion, random: np.random.Generator) -> np.ndarray:
    """How many of each row's patients fall in each fold, as (folds, rows)."""
    patients, order = recursion.patients, recursion.order
    if patients.cluster is None and patients.count > patients.size:
        counts = np.empty((FOLDS, patients.size))
        shares = np.full(FOLDS, 1 / FOLDS)
        counts[:, order] = random.multinomial(patients.weight[order].astype(int), shares).T
        return counts
    unit = recursion.units
    fold = random.permutation(unit.max() + 1)[unit] % FOLDS
    return np.asarray((fold == np.arange(FOLDS)[:, None]) * patients.weight)


def _scored_folds(
    recursion: Recursion, counts: np.ndarray, fixed: Course | None
) -> Iterator[tuple[np.ndarray, ...]]:
    """For each scored fold: its rows and their counts, values, weights and fixed-regime values."""
    batch = max(1, _BATCH // recursion.patients.size)
    policies = fixed.policies if fixed else []
    for start in range(LEARNING_ONLY, FOLDS, batch):
        folds = range(start, min(start + batch, FOLDS))
        earlier = np.array([counts[:fold].sum(axis=0) for fold in folds])
        steps = recursion.run(earlier)
        learned, importance = augmented(recursion, steps)
        rival = learned
        if fixed:
            rival = augmented(recursion, recursion.run(earlier, policies, like=steps))[0]
        for index, fold in enumerate(folds):
            rows = np.flatnonzero(counts[fold])
            own = (each[index, rows] for each in (learned, importance, rival))
            yield rows, counts[fold, rows], *own
