"""The test behind the warnings that rest on statistical evidence."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from dtrgraph.learning.groups import group_sums

if TYPE_CHECKING:
    from dtrgraph.learning.patients import Patients

LEVEL = 0.01  # the most often that each such rule should warn of a sound study


def p_of_zero_mean(scores: np.ndarray, patients: Patients, rows: np.ndarray) -> float:
    """The score test, for scores that run over some rows of a study's patients."""
    cluster = None if patients.cluster is None else patients.cluster[rows]
    return score_test(scores, patients.weight[rows], cluster)


def score_test(scores: np.ndarray, weight: np.ndarray, cluster: np.ndarray | None) -> float:
    """The p-value of a test that each line of `scores` has a mean of zero.

    The variance comes from the scores themselves, summed within clusters, so the test needs no
    model for them and errs on the quiet side when they are few or skewed.
    """
    from scipy.special import chdtrc

    scores = np.atleast_2d(scores)
    weighted = scores * weight
    if cluster is None:
        variance = weighted @ scores.T
    else:
        sums = group_sums(cluster, weighted)
        variance = sums @ sums.T
    sizes, axes = np.linalg.eigh(variance)
    if not (kept := sizes > 1e-10 * sizes.max()).any():
        return 1.0
    statistic = ((weighted.sum(axis=1) @ axes[:, kept]) ** 2 / sizes[kept]).sum()
    return float(chdtrc(kept.sum(), statistic))


def centred(values: np.ndarray, group: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """Each line of `values` less its mean within each group."""
    values = np.atleast_2d(values).astype(float)
    if not len(values):
        return values
    sizes = np.maximum(np.bincount(group, weight), 1e-300)
    means = group_sums(group, values * weight) / sizes
    return np.asarray(values - means[:, group])


def p_words(p: float) -> str:
    return (
        "p < 0.000001" if p < 1e-6 else f"p = {np.format_float_positional(p, 1, fractional=False)}"
    )
