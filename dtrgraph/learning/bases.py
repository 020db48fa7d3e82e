"""Centring, scaling and splines: learned from a stage's patients, then applied to anyone."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from dtrgraph.learning.data.columns import Columns
from dtrgraph.model.errors import InputError
from dtrgraph.model.formulas import Basis, Factor
from dtrgraph.model.wording import number, quoted


class Transform(NamedTuple):
    names: list[str]
    apply: Callable[[np.ndarray], np.ndarray]  # values to (names, values)


def learn_transform(factor: Factor, columns: Columns, rows: np.ndarray | slice) -> Transform:
    basis, column, counts = factor.basis, columns.factor(factor), columns.study.weight
    assert basis is not None
    values = column.numbers[rows]
    if column.categorical or not values.min() < values.max():
        cause = f"{quoted(basis.typed)} needs numbers that vary among the stage's patients."
        raise InputError(cause, "Use the column as it is.")
    weight = columns[counts].numbers[rows] if counts else np.ones(len(values))
    if basis.kind in ("bs", "ns"):
        return _spline(basis, _knots(basis, values, weight))
    mean = float(np.average(values, weights=weight))
    name = factor.column or f"({factor.text})"
    name, spread = f"({name} {'−' if mean >= 0 else '+'} {number(abs(mean))})", 1.0
    if basis.kind == "scale":
        spread = float(np.sqrt(weight @ (values - mean) ** 2 / (weight.sum() - 1)))
        name = f"({name} / {number(spread)})"
    return Transform([name], partial(_standardised, mean, spread))


def _standardised(mean: float, spread: float, values: np.ndarray) -> np.ndarray:
    return (values[None] - mean) / spread


def _knots(basis: Basis, values: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """The two ends of the range, and the knots between them. Knots that coincide are one."""
    low, high = values.min(), values.max()
    if isinstance(basis.knots, tuple):
        if not all(low < knot < high for knot in basis.knots):
            cause = f"{quoted(basis.typed)} has a knot that is not between its patients' values."
            raise InputError(cause, "Move the knot, or give df in its place.")
        return np.unique([low, *basis.knots, high])
    order = np.argsort(values)
    last = np.cumsum(weight[order]) - 1  # each row's last rank, were it repeated by its weight
    ranks = np.linspace(0, last[-1], basis.knots + 2)
    below, above = (values[order][np.searchsorted(last, f(ranks))] for f in (np.floor, np.ceil))
    return np.unique(below + (above - below) * (ranks % 1))


def _spline(basis: Basis, knots: np.ndarray) -> Transform:
    """B-splines without the first, or the natural splines that are 1 at each later knot."""
    from scipy.interpolate import BSpline, CubicSpline

    if basis.kind == "bs":
        count = len(knots) + basis.degree - 2
        padded = np.pad(knots, basis.degree, "edge")
        apply = partial(_polynomial, BSpline(padded, np.eye(count + 1)[:, 1:], basis.degree))
    else:
        count = len(knots) - 1
        apply = partial(_natural, CubicSpline(knots, np.eye(count + 1)[:, 1:], bc_type="natural"))
    return Transform([f"{basis.typed}[{index + 1}]" for index in range(count)], apply)


def _polynomial(spline: Any, values: np.ndarray) -> np.ndarray:
    return np.asarray(spline(values).T)


def _natural(spline: Any, values: np.ndarray) -> np.ndarray:
    """A natural spline goes straight on beyond its outer knots."""
    within = values.clip(spline.x[0], spline.x[-1])
    return np.asarray(spline(within).T + spline(within, 1).T * (values - within))
