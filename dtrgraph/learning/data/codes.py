"""Whole-number codes for patients who are alike."""

import numpy as np
import pandas as pd


def combined(codes: list[np.ndarray]) -> np.ndarray:
    """One code, from 0, for each combination of some codes, in their order."""
    key = np.zeros(len(codes[0]), np.int64)
    for part in codes:
        key = pd.factorize(key * (int(part.max(initial=0)) + 2) + part + 1, sort=True)[0]
    return key


def groups(codes: np.ndarray) -> list[np.ndarray]:
    """The rows that have each code, of codes from 0 with no gaps."""
    order = np.argsort(codes.astype(np.min_scalar_type(codes.max(initial=0))), kind="stable")
    return np.split(order, np.cumsum(np.bincount(codes)))[:-1]
