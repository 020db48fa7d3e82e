"""How many resamples an audit or a report takes without being asked."""

from __future__ import annotations

from dtrgraph.checks.study_subject import StudySubject

TOO_SLOW = "Resampling this study is slow, so it waits to be asked for: report --draws 200."

_USUAL, _FEWEST = 1000, 200
_BUDGET = 20_000_000  # rows times resamples, with linear models
_COST = {"linear": 1, "logistic": 10}


def affordable_resamples(subject: StudySubject) -> int:
    """0 where even the fewest that give an interval would keep the user waiting."""
    models = [stage.model for stage in subject.study.stages]
    if not all(isinstance(model, str) and model in _COST for model in models):
        return 0
    cost = subject.patients.size * max(_COST[model] for model in models)
    return next((count for count in (_USUAL, _FEWEST) if count * cost <= _BUDGET), 0)
