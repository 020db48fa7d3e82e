"""The probabilities behind the weights: of each action, and of staying in follow-up."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from dtrgraph.learning.data.codes import combined
from dtrgraph.learning.least_squares import design_of
from dtrgraph.learning.logistic import class_probabilities
from dtrgraph.learning.patients import Patients, StageData
from dtrgraph.learning.terms import code_terms
from dtrgraph.model.errors import at
from dtrgraph.model.expressions import spell
from dtrgraph.model.formulas import Factor, Formula


def assignment(patients: Patients, stage: StageData) -> np.ndarray:
    """Each action's probability as (actions, patients): declared, or fitted within each offer."""
    spec = stage.spec
    chances = stage.chances.take(stage.offer, axis=1)
    terms = spec.propensity or (None if patients.study.tabular else spec.terms)
    for index, offer in enumerate(stage.offers):
        if offer.probabilities or not len(rows := np.flatnonzero(stage.offer == index)):
            continue
        if terms is None:
            cells = patients.cells[spec.index]
            counts = cells.counts[:, cells.history[rows]]
            fitted = counts / counts.sum(axis=0)
        else:
            with at(spec.place("propensity")):
                fitted = _fitted(patients, terms, rows, stage.received[rows])
        chances[:, rows] = 0
        chances[: len(fitted), rows] = fitted
    return np.asarray(chances)


def staying(patients: Patients, stage: StageData) -> np.ndarray:
    """Each patient's probability of not being lost in a stage.

    Someone whose ending is unknown may have met it, so all the others stand in for them. For
    someone who is known not to have met it, only those who did not can.
    """
    stay, going_on = np.ones(patients.size), stage.present & ~stage.ended & ~stage.untraced
    for at_risk, gone in ((stage.present, stage.untraced), (going_on, stage.lost & going_on)):
        if gone.any():
            stay *= _not_going(patients, stage, at_risk, gone)
    return stay


def _not_going(
    patients: Patients, stage: StageData, at_risk: np.ndarray, gone: np.ndarray
) -> np.ndarray:
    spec, stay = stage.spec, np.ones(patients.size)
    terms = spec.lost and spec.lost.terms
    if terms is None and patients.study.tabular:
        cell = combined([patients.cells[spec.index].history[at_risk], stage.received[at_risk]])
        weight = patients.weight[at_risk]
        stayed = np.bincount(cell, weight * ~gone[at_risk])
        stay[at_risk] = (stayed / np.bincount(cell, weight))[cell]
        return stay
    for own, group in [(terms, at_risk)] if terms else _default_models(patients, stage, at_risk):
        if gone[rows := np.flatnonzero(group)].any():
            with at(spec.place("lost")):
                stay[rows] = _fitted(patients, own, rows, gone[rows].astype(int))[0]
    return stay


def _default_models(
    patients: Patients, stage: StageData, left: np.ndarray
) -> Iterator[tuple[Formula, np.ndarray]]:
    """For each patient: the terms of the last decision that they faced, and the actions so far."""
    stages = patients.stages[: stage.spec.index + 1]
    actions = tuple((Factor(spell(each.spec.action)),) for each in stages)
    for last in reversed(stages):
        yield last.spec.terms + Formula("", actions[: last.spec.index + 1]), left & last.eligible
        left = left & ~last.eligible
    yield Formula(), left


def follow_up_weights(patients: Patients) -> list[np.ndarray]:
    """The censoring weights for the time before any decision, and then for each stage.

    A stage's response is known if the patient stays until their next decision, where a fitted value
    takes over. So its weight is 1 / P(staying that long), and 0 for those who did not.
    """
    weights = [onward := np.broadcast_to(1.0, patients.size)]
    if not any(stage.lost.any() for stage in patients.stages):
        return weights * (len(patients.stages) + 1)
    weights = []
    for stage in reversed(patients.stages):
        weights.append(onward * ~stage.lost / np.where(stage.lost, 1, staying(patients, stage)))
        onward = np.where(stage.eligible, 1, weights[-1])
    return [onward, *reversed(weights)]


def _fitted(patients: Patients, terms: Formula, rows: np.ndarray, codes: np.ndarray) -> np.ndarray:
    matrix = code_terms(terms, patients.columns, rows).encode(patients.columns, rows)
    weight = patients.weight[rows]
    return class_probabilities(design_of(matrix, weight), weight, codes)
