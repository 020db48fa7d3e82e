"""A study's figures in words, for the report and the terminal alike."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from dtrgraph.checks.studies.fit.estimators_disagree import ESTIMATORS
from dtrgraph.learning.stage_fit import CLOSE_CALL
from dtrgraph.model.wording import number, percent, plural, printable

if TYPE_CHECKING:
    from dtrgraph.learning.fit import Fit
    from dtrgraph.learning.sampling import Estimate
    from dtrgraph.learning.stage_fit import StageFit
    from dtrgraph.learning.values.estimators import RegimeEstimate
    from dtrgraph.model.study import Study

_LONGEST_NAME = 40


def outcome_name(study: Study) -> str:
    total = " + ".join(stage.reward for stage in study.stages if stage.reward)
    return printable(total.replace("`", "")) if len(total) <= _LONGEST_NAME else "total reward"


def direction(study: Study) -> str:
    return f"{'higher' if study.declared.objective.sign > 0 else 'lower'} is better"


def to_precision(value: float, width: float) -> str:
    """A figure with as many decimals as give its standard error, about width / 4, two digits."""
    if not math.isfinite(value):
        return "–"
    if not (math.isfinite(width) and width > 1e-9 * abs(value)):
        return number(value, 4)
    decimals = 1 - math.floor(math.log10(width / 4))
    text = number(round(value, decimals), 15)
    whole, _, fraction = text.partition(".")
    return text if decimals <= 0 or "e" in text else f"{whole}.{fraction.ljust(decimals, '0')}"


def point(estimate: Any) -> str:
    """Of anything with an `estimate`, a `low` and a `high`."""
    return to_precision(estimate.estimate, estimate.high - estimate.low)


def interval(estimate: Any) -> str:
    if not math.isfinite(width := estimate.high - estimate.low):
        return "no interval"
    return f"{to_precision(estimate.low, width)} to {to_precision(estimate.high, width)}"


def with_interval(estimate: Estimate | None) -> str:
    return "–" if estimate is None else f"{point(estimate)} ({interval(estimate)})"


def with_error(estimate: Estimate | None) -> str:
    if estimate is None:
        return "–"
    return f"{point(estimate)} ({to_precision(estimate.se, estimate.high - estimate.low)})"


def close_calls(stage: StageFit) -> str:
    """For how many of a stage's patients the data cannot choose, or nothing if for none."""
    close = round(stage.recursion.patients.weight @ stage.close_call)
    if close == stage.n:
        return f"For all {plural(close, 'patient')} it is a close call: {CLOSE_CALL}."
    some = f"{number(close)} of {plural(stage.n, 'patient')} ({percent(close / stage.n)})"
    return f"For {some} it is a close call: {CLOSE_CALL}." if close else ""


def best_first(fit: Fit) -> dict[str, RegimeEstimate]:
    """The named and embedded regimes by their AIPW value, then those that have none."""
    sign, regimes = fit.declared.objective.sign, fit.embedded | fit.regimes
    rank = {name: -sign * each.aipw.estimate for name, each in regimes.items() if each.aipw}
    return {
        name: regimes[name] for name in sorted(regimes, key=lambda n: rank.get(n, float("inf")))
    }


def regime_cells(regime: RegimeEstimate) -> list[str]:
    """Its followers, their effective number, and each estimate with its standard error."""
    sizes = [number(regime.followed), number(round(regime.effective_size))]
    estimates = [with_error(getattr(regime, key)) for key in ESTIMATORS]
    return (["–", "–"] if regime.gaps else sizes) + estimates
