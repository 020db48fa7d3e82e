"""Backward induction on patients. The fit, regimes, folds and resamples are all this one pass.

    response(t) = reward(t) + V(t + 1)
    V(t) = the best fitted Q, or a regime's Q; or the response itself, where no decision is made

Every array has an axis for a batch of row weights.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from dtrgraph.induction.rollback import are_tied
from dtrgraph.learning import chances
from dtrgraph.learning.patients import Patients, StageData
from dtrgraph.learning.q_models.base import QModel, SmoothModel
from dtrgraph.learning.q_models.cell_means import CellMeans
from dtrgraph.learning.q_models.regression import Linear, Logistic
from dtrgraph.learning.q_models.scikit import Scikit
from dtrgraph.learning.sampling import Sample, fixed_order

_BLOCK = 16_000  # patients at a time, so that temporary arrays stay in the cache

Policy = np.ndarray | None
"""Each action's probability as (actions, eligible patients), or None for the best action."""


@dataclass(frozen=True, eq=False)
class Link:
    """One stage, ready for the pass. Its arrays run over the stage's eligible patients."""

    patients: Patients
    data: StageData
    model: QModel
    carry: np.ndarray  # the censoring weight of each one's response
    size: float  # of the largest terms in a Q, for the tie rule

    @cached_property
    def feasible(self) -> np.ndarray:
        return self.data.feasible[:, self.data.rows]

    @cached_property
    def received(self) -> np.ndarray:
        """Each one's action, as a mask of (actions, patients)."""
        return self.data.given[:, self.data.rows]

    @cached_property
    def propensity(self) -> np.ndarray:
        return chances.assignment(self.patients, self.data)[:, self.data.rows]

    @cached_property
    def codes(self) -> np.ndarray:
        return np.arange(len(self.data.actions))

    def choose(
        self, q: np.ndarray, feasible: np.ndarray, support: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The first best action and its Q, among the supported actions if there are any."""
        sign = self.patients.study.declared.objective.sign
        if not (support.all() and feasible.all()):
            allowed = feasible[:, None] & support
            allowed = allowed | (feasible[:, None] & ~allowed.any(axis=0))
            q = np.where(allowed, q, -sign * np.inf)
        top = q.max(axis=0) if sign > 0 else q.min(axis=0)
        best = np.zeros(top.shape, np.int8)
        for start in range(0, top.shape[1], _BLOCK):
            span, passed = np.s_[:, start : start + _BLOCK], np.True_
            for own in q[:-1]:
                passed = passed & ~are_tied(top[span] - own[span], np.asarray(self.size))
                best[span] += passed
        return best, top


@dataclass(frozen=True, eq=False)
class Step:
    """One stage of one pass. Arrays end in (batch, eligible patients), apart from `value`."""

    link: Link
    policy: Policy
    learned: Any
    response: np.ndarray
    q: np.ndarray
    best: np.ndarray
    value: np.ndarray  # V, for every patient

    @cached_property
    def shares(self) -> np.ndarray:
        """The probability of each action under the policy that was followed."""
        if self.policy is not None:
            return self.policy[:, None]
        return np.asarray(self.best == self.link.codes[:, None, None])

    @cached_property
    def residuals(self) -> np.ndarray:
        return np.asarray(self.response - (self.q * self.link.received[:, None]).sum(axis=0))

    def importance(self) -> np.ndarray:
        """How much likelier each one's action is under the policy than it was in the study."""
        received = self.link.received
        chance = (self.link.propensity * received).sum(axis=0)
        return np.asarray((self.shares * received[:, None]).sum(axis=0) / chance)


class Recursion:
    """A sound study's stages, with their models set up."""

    def __init__(self, patients: Patients) -> None:
        self.patients = patients
        self.sample = Sample(patients.weight, patients.cluster)
        self.lead, *self.carries = chances.follow_up_weights(patients)
        rewards = [stage.reward for stage in patients.stages if stage.rewarded]
        size = sum(max(reward.max(), -reward.min()) for reward in rewards)
        self.links = [
            Link(patients, stage, self._model(stage, carry[stage.rows]), carry[stage.rows], size)
            for stage, carry in zip(patients.stages, self.carries, strict=True)
        ]

    @cached_property
    def order(self) -> np.ndarray:
        return fixed_order(self.patients)

    @cached_property
    def units(self) -> np.ndarray:
        """Each row's cluster, or else the row itself, numbered in the fixed order."""
        cluster = self.patients.cluster
        units = np.empty_like(self.order)
        in_order = (
            np.arange(len(units)) if cluster is None else pd.factorize(cluster[self.order])[0]
        )
        units[self.order] = in_order
        return units

    @cached_property
    def optimal(self) -> list[Step]:
        """Q-learning on the study's own weights."""
        return self.run(self.patients.weight[None])

    def run(
        self,
        weights: np.ndarray,
        policies: Sequence[Policy] = (),
        first: int = 0,
        like: Sequence[Step] = (),
    ) -> list[Step]:
        """The steps from stage `first` on, for a (batch, patients) of weights.

        The last stage's fit does not depend on the policy, so a pass `like` this one can lend it.
        """
        steps: list[Step] = []
        for index in reversed(range(first, len(self.links))):
            link, policy = self.links[index], policies[index] if policies else None
            model, rows = link.model, link.data.rows
            carried = steps[-1].value if steps else link.data.reward[None]
            if steps and link.data.rewarded:
                carried = carried + link.data.reward
            response = carried[:, rows]
            if like and not steps:
                learned, q = like[-1].learned, like[-1].q
            else:
                own = weights[:, rows]
                learned = model.learn(own * link.carry if self.censored else own, response)
                q = model.predict(learned, model.features)
            best, value = link.choose(q, link.feasible, model.support(learned, model.features))
            if policy is not None:
                value = (q * policy[:, None]).sum(axis=0)
            if not isinstance(rows, slice):
                decided, value = value, np.broadcast_to(carried, weights.shape).copy()
                value[:, rows] = decided
            steps.append(Step(link, policy, learned, response, q, best, value))
        return steps[::-1]

    def mean_value(self, steps: Sequence[Step]) -> float:
        """The mean of the first V, in a pass on the study's own weights."""
        mass = self.patients.weight * self.lead if self.censored else self.patients.weight
        return float(mass @ steps[0].value[0] / mass.sum())

    @cached_property
    def censored(self) -> bool:
        return any(stage.lost.any() for stage in self.patients.stages)

    def corrections(
        self, steps: Sequence[Step], flow: np.ndarray, reweigh: Callable[[Step, np.ndarray], Any]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Σ over stages of weight × residual for each patient, and each one's last weight.

        `reweigh` turns the weights with which patients reach a stage into those of its residuals.
        """
        total, flow = np.zeros(flow.shape), np.array(flow, float)
        for step in steps:
            rows = step.link.data.rows
            flow[:, rows] = reweigh(step, flow[:, rows]) * step.link.carry
            total[:, rows] += flow[:, rows] * step.residuals
        return total, flow

    def scores(
        self, steps: Sequence[Step], flow: np.ndarray, gradient: np.ndarray | None = None
    ) -> np.ndarray | None:
        """The scores of Σ flow × V, through the fits of these stages; None without a smooth model.

        With `gradient`, they are the scores of those functions of the first step's parameters.
        """

        def reweigh(step: Step, arriving: np.ndarray) -> np.ndarray:
            model, weight = step.link.model, self.patients.weight[step.link.data.rows]
            assert isinstance(model, SmoothModel)
            if step is steps[0] and gradient is not None:
                return model.leverage(step.learned, gradient)
            own = model.gradient(step.learned, step.shares[:, 0], arriving * weight)
            return model.leverage(step.learned, own)

        if not all(isinstance(step.link.model, SmoothModel) for step in steps):
            return None
        return self.corrections(steps, flow, reweigh)[0]

    def _model(self, stage: StageData, carry: np.ndarray) -> QModel:
        patients, name = self.patients, stage.spec.model
        if patients.study.tabular:
            return CellMeans(patients.cells[stage.spec.index])
        weight = patients.weight[stage.rows]
        if name in ("linear", "logistic"):
            kind = Linear if name == "linear" else Logistic
            return kind(stage, patients.columns, weight * carry if self.censored else weight)
        order = np.argsort(np.argsort(self.order)[stage.rows])
        return Scikit(stage, patients.columns, weight, order)
