"""How the actions received depart from the probabilities that the file declares."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from dtrgraph.checks.rule import not_checked

if TYPE_CHECKING:
    from dtrgraph.learning.patients import StageData

NOT_RANDOMISED = not_checked(
    "No stage declares its assignment probabilities, as a randomised one can.",
    "actions: {first: 0.5, second: 0.5}",
)


def randomised_rows(stage: StageData) -> np.ndarray:
    """The eligible rows whose assignment probabilities are declared."""
    if stage.declared is None:
        return np.zeros(0, int)
    return np.flatnonzero(stage.eligible & ~np.isnan(stage.declared).any(axis=0))


def arms(stage: StageData, rows: np.ndarray) -> np.ndarray:
    """Whether each of these rows received each action, as (actions, rows)."""
    return np.asarray(stage.received[rows] == np.arange(len(stage.actions))[:, None])
