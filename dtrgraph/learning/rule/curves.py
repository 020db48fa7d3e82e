"""The numbers behind a plot of a contrast along a tailoring variable."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from dtrgraph.learning.rule.contrasts import Contrast

if TYPE_CHECKING:
    from dtrgraph.learning.stage_fit import StageFit

POINTS = 81
PATIENTS = 400  # over whom the other tailoring variables are averaged


@dataclass(frozen=True, eq=False)
class Curve:
    """Q(action) − Q(versus) at each `x`, for those that `given` describes or else on average.

    For a discrete variable `x` and `values` count its `labels` from 0.
    """

    variable: str
    action: str
    versus: str
    given: str
    scale: str
    x: np.ndarray
    contrast: np.ndarray
    low: np.ndarray
    high: np.ndarray
    values: np.ndarray  # the patients' own
    weights: np.ndarray
    labels: tuple[str, ...] = ()


def curves_of(stage: StageFit) -> list[Curve]:
    """With cut-points, a curve for each of their groups. Otherwise one for each variable."""
    tailoring = stage.tailoring
    assert tailoring is not None
    order = stage.recursion.order
    everyone = order[stage.data.eligible[order]]
    curves = []
    for name in tailoring.variables:
        by_group = name in tailoring.continuous and tailoring.groups
        parts = [(g.given, g.rows) for g in tailoring.groups] if by_group else [("", everyone)]
        for given, rows in parts:
            for contrast in stage.contrasts:
                pair = [stage.actions.index(each) for each in (contrast.action, contrast.versus)]
                if len(able := rows[stage.data.feasible[pair][:, rows].all(axis=0)]):
                    curves.append(_curve(stage, contrast, name, given, able))
    return curves


def _curve(stage: StageFit, contrast: Contrast, name: str, given: str, rows: np.ndarray) -> Curve:
    tailoring, weight = stage.tailoring, stage.recursion.patients.weight
    assert tailoring is not None
    column, labels = tailoring.columns.category(name), tuple[str, ...]()
    if name in tailoring.continuous:
        values = column.numbers[rows]
        x = grid = np.linspace(values.min(), values.max(), POINTS)
    else:
        seen, first, values = np.unique(column.codes[rows], return_index=True, return_inverse=True)
        x, labels = np.arange(len(seen)), tuple(column.levels[code] for code in seen)
        grid = seen if column.categorical else column.numbers[rows[first]]
    some = rows[:: -(-len(rows) // PATIENTS)]
    features = tailoring.features(np.tile(some, len(x)), name, np.repeat(grid, len(some)))
    mean = np.average(features.reshape(len(features), len(x), -1), axis=2, weights=weight[some])
    pair = stage.actions.index(contrast.action), stage.actions.index(contrast.versus)
    se = stage.precision.of_coefficients(mean.T @ tailoring.model.contrast(*pair))
    middle, reach = contrast.estimates @ mean, stage.recursion.sample.critical * se
    words = name, contrast.action, contrast.versus, given, contrast.scale
    return Curve(*words, x, middle, middle - reach, middle + reach, values, weight[rows], labels)
