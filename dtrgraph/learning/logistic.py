"""Unpenalised logistic regression, binary or multinomial, for a batch of row weights."""

from __future__ import annotations

import numpy as np

from dtrgraph.learning.least_squares import Design, solve_symmetric

_MOST_STEPS = 40  # under separation the likelihood has no maximum, and this is near enough to it
_LONGEST_STEP = 4.0  # as the root mean square change in the log-odds
_CONVERGED = 1e-14


def fit_logistic(design: Design, weights: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """Whitened coefficients as (classes, batch, rank), by Newton's method.

    `shares` is (classes, batch or 1, rows): each row's share in every class but the reference.
    """
    classes, batch, rank = len(shares), len(weights), design.rank
    coefficients = np.zeros((classes, batch, rank))
    for _ in range(_MOST_STEPS):
        p = probabilities(design, coefficients)
        curvature = weights * p[:, None] * (np.eye(classes)[:, :, None, None] - p)
        gram, slope = design.normal_equations(
            curvature.reshape(-1, design.size), (weights * (shares - p)).reshape(-1, design.size)
        )
        hessian = gram.reshape(classes, classes, batch, rank, rank).transpose(2, 0, 3, 1, 4)
        gradient = slope.reshape(classes, batch, rank).transpose(1, 0, 2).reshape(batch, -1)
        step = solve_symmetric(hessian.reshape(batch, classes * rank, -1), gradient)
        length = np.linalg.norm(step, axis=1, keepdims=True)
        taken = step * _LONGEST_STEP / np.maximum(length, _LONGEST_STEP)
        coefficients += taken.reshape(batch, classes, rank).transpose(1, 0, 2)
        if ((step * gradient).sum(axis=1) <= _CONVERGED * weights.sum(axis=1)).all():
            break
    return coefficients


def probabilities(design: Design, coefficients: np.ndarray) -> np.ndarray:
    """Each class's probability but the reference's, as (classes, batch, rows)."""
    log_odds = design.apply(coefficients.reshape(-1, design.rank))
    odds = np.exp(log_odds.clip(-300, 300)).reshape(*coefficients.shape[:2], -1)
    return np.asarray(odds / (1 + odds.sum(axis=0)))


def class_probabilities(design: Design, weight: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """The fitted probability of each class from 0 up to the largest code, as (classes, rows)."""
    seen = np.flatnonzero(np.bincount(codes))
    fitted = np.zeros((seen[-1] + 1, len(codes)))
    if len(seen) > 1:
        shares = (codes == seen[1:, None])[:, None]
        fitted[seen[1:]] = probabilities(design, fit_logistic(design, weight[None], shares))[:, 0]
    fitted[seen[0]] = np.maximum(1 - fitted.sum(axis=0), 0)
    return fitted
