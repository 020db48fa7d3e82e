"""Q = adjust + tailor + action × (1 + tailor), linear or on the scale of log-odds."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from dtrgraph.learning.data.columns import Columns
from dtrgraph.learning.data.stage_data import StageData
from dtrgraph.learning.least_squares import Design, solve_symmetric
from dtrgraph.learning.logistic import fit_logistic
from dtrgraph.learning.q_models.base import SmoothModel
from dtrgraph.learning.terms import code_terms
from dtrgraph.model.errors import InputError, at
from dtrgraph.model.functions import FUNCTIONS
from dtrgraph.model.wording import number


class Linear(SmoothModel):
    """Coefficients are (batch, columns): the main effects, then a block for each later action."""

    scale = ""  # what contrasts measure, where that is not the outcome itself

    def __init__(self, stage: StageData, columns: Columns, weight: np.ndarray) -> None:
        self.stage, self.weight = stage, weight
        with at(stage.spec.place("adjust")):
            self.main = code_terms(stage.spec.terms, columns, stage.rows)
            self.tailor = code_terms(stage.spec.tailor, columns, stage.rows)
        self.features = self.main.encode(columns, stage.rows)
        self.tailoring = self.tailor.within(self.main)
        self._received = stage.received[stage.rows]
        self._later = range(1, len(stage.actions))

    @cached_property
    def design(self) -> Design:
        return Design(self._own_rows, self.weight)

    @property
    def names(self) -> list[str]:
        indicators = [f"[{self.stage.spec.action} = {a}]" for a in self.stage.actions[1:]]
        slopes = [f" × {name}" for name in self.tailor.names[1:]]
        return self.main.names + [each + slope for each in indicators for slope in ("", *slopes)]

    def encode(self, columns: Columns, offer: np.ndarray) -> np.ndarray:
        return self.main.encode(columns)

    def learn(self, weights: np.ndarray, response: np.ndarray) -> np.ndarray:
        return self.design.solve(weights, response)

    def predict(self, learned: np.ndarray, features: np.ndarray) -> np.ndarray:
        return self.linear_predictor(learned, features)

    def linear_predictor(self, learned: np.ndarray, features: np.ndarray) -> np.ndarray:
        by_action = np.tile(learned[:, : len(features)], (len(self._later) + 1, 1, 1))
        for action in self._later:
            by_action[action][:, self.tailoring] += learned[:, self._block(action)]
        predictor = by_action.reshape(-1, len(features)) @ features
        return np.asarray(predictor.reshape(*by_action.shape[:2], -1))

    def support(self, learned: np.ndarray, features: np.ndarray) -> np.ndarray:
        if self.design.rank == self.design.width:
            return np.ones((1, 1, 1), bool)
        return self._own_support if features is self.features else self._support(features)

    def contrast(self, action: int, versus: int) -> np.ndarray:
        """The (tailoring columns, coefficients) matrix that gives one action's Q less another's."""
        matrix = np.zeros((len(self.tailoring), self.design.width))
        for code, sign in ((action, 1), (versus, -1)):
            if code:
                matrix[:, self._block(code)] += sign * np.eye(len(matrix))
        return matrix

    def rows(self, features: np.ndarray, action: np.ndarray | int) -> np.ndarray:
        """The design matrix, as (columns, patients), if these patients had these actions."""
        width = len(features) + len(self._later) * len(self.tailoring)
        matrix = np.empty((width, features.shape[1]))
        matrix[: len(features)] = features
        for code in self._later:
            taken = np.equal(action, code).astype(float)
            np.multiply(features[self.tailoring], taken, out=matrix[self._block(code)])
        return matrix

    def gradient(self, learned: np.ndarray, shares: np.ndarray, flow: np.ndarray) -> np.ndarray:
        gradient = np.zeros((len(flow), self.design.width))
        for action, share in enumerate(shares * self._slopes(learned)):
            sums = (flow * share) @ self.features.T
            gradient[:, : len(self.features)] += sums
            if action:
                gradient[:, self._block(action)] = sums[:, self.tailoring]
        return np.asarray(gradient @ self.design.whiten)

    def leverage(self, learned: np.ndarray, gradient: np.ndarray) -> np.ndarray:
        slopes = np.broadcast_to(self._slopes(learned), (len(self._later) + 1, len(self.weight)))
        weights = self.weight * slopes[self._received, np.arange(len(self.weight))]
        gram, _ = self.design.normal_equations(weights[None], weights[None])
        return self.design.apply(solve_symmetric(gram, gradient))

    def _slopes(self, learned: np.ndarray) -> np.ndarray | float:
        """How fast Q moves with the linear predictor."""
        return 1.0

    def _own_rows(self, span: slice) -> np.ndarray:
        return self.rows(self.features[:, span], self._received[span])

    def _block(self, action: int) -> slice:
        start = len(self.features) + (action - 1) * len(self.tailoring)
        return slice(start, start + len(self.tailoring))

    @cached_property
    def _own_support(self) -> np.ndarray:
        return self._support(self.features)

    def _support(self, features: np.ndarray) -> np.ndarray:
        actions = range(len(self._later) + 1)
        return np.stack([self.design.determines(self.rows(features, a))[None] for a in actions])


class Logistic(Linear):
    """An earlier stage's response is a fitted probability, which the same likelihood takes."""

    scale = "log-odds"

    def learn(self, weights: np.ndarray, response: np.ndarray) -> np.ndarray:
        used = response[:, self.weight > 0]
        if used.size and not -1e-9 <= used.min() <= used.max() <= 1 + 1e-9:
            raise InputError(
                "A logistic model needs an outcome from 0 to 1, and this stage's runs from "
                f"{number(used.min())} to {number(used.max())}.",
                "Make the reward a yes or no, such as score >= 10, or use the linear model.",
                self.stage.spec.place("model"),
            )
        whitened = fit_logistic(self.design, weights, response[None])[0]
        return np.asarray(whitened @ self.design.whiten.T)

    def predict(self, learned: np.ndarray, features: np.ndarray) -> np.ndarray:
        log_odds = self.linear_predictor(learned, features).clip(-300, 300)
        return np.asarray(FUNCTIONS["logistic"].apply(log_odds))

    def _slopes(self, learned: np.ndarray) -> np.ndarray:
        q = self.predict(learned, self.features)[:, 0]
        return np.asarray(q * (1 - q))
