"""The probabilities behind the weights: of each action, and of staying in follow-up."""

from __future__ import annotations

import numpy as np

from dtrgraph.learning.data.columns import combined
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
    """Each patient's probability of not being lost in a stage."""
    spec, stay = stage.spec, np.ones(patients.size)
    at_risk = stage.present & ~stage.ended
    if spec.lost is None or not stage.lost.any():
        return stay
    if spec.lost.terms is None and patients.study.tabular:
        cell = combined([patients.cells[spec.index].history[at_risk], stage.received[at_risk]])
        weight = patients.weight[at_risk]
        stayed = np.bincount(cell, weight * ~stage.lost[at_risk])
        stay[at_risk] = (stayed / np.bincount(cell, weight))[cell]
        return stay
    actions = [(Factor(spell(each.action)),) for each in patients.study.stages[: spec.index + 1]]
    models = [
        (spec.terms + Formula("", (actions[-1],)), at_risk & stage.eligible),
        (Formula("", tuple(actions[:-1])), at_risk & ~stage.eligible),
    ]
    for terms, group in [(spec.lost.terms, at_risk)] if spec.lost.terms else models:
        if len(rows := np.flatnonzero(group)):
            with at(spec.place("lost")):
                stay[rows] = _fitted(patients, terms, rows, stage.lost[rows].astype(int))[0]
    return stay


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
