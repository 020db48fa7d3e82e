"""Patients gathered into groups: sums within them, and groups large enough to show."""

from __future__ import annotations

import numpy as np

SMALLEST_GROUP = 5  # the fewest patients whose figures a report shows


def quantile_groups(values: np.ndarray, weight: np.ndarray, most: int, fewest: float) -> np.ndarray:
    """A group number for each value, ascending. Equal values stay together."""
    distinct, which = np.unique(values, return_inverse=True)
    below = np.cumsum(np.bincount(which, weight))
    size = max(fewest, below[-1] / most)
    groups, start, number = np.zeros(len(distinct), int), 0, 0
    while start < len(distinct):
        done = below[start - 1] if start else 0
        end = int(np.searchsorted(below, done + size - 1e-9)) + 1
        if end >= len(distinct) or below[-1] - below[end - 1] < max(fewest, size / 2):
            end = len(distinct)
        groups[start:end], start, number = number, end, number + 1
    return groups[which]


def group_sums(group: np.ndarray, values: np.ndarray, size: int = 0) -> np.ndarray:
    """Each row of `values` added up within groups, as (rows, groups)."""
    return np.array([np.bincount(group, row, size) for row in values])
