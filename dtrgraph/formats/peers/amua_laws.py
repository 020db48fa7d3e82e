"""Amua's distributions. In the base case each stands for its mean."""

from __future__ import annotations

import math
from collections.abc import Callable
from statistics import NormalDist
from typing import NamedTuple

from dtrgraph.formats.peers.translation import Term, fill
from dtrgraph.model.errors import InputError
from dtrgraph.model.values import as_number


class Law(NamedTuple):
    mean: str | Callable[..., float]  # a function where no expression of ours gives it
    ours: str = ""  # empty where we cannot draw from it

    def mean_of(self, name: str, arguments: list[Term]) -> Term:
        if isinstance(self.mean, str):
            return fill(self.mean, arguments)
        try:
            return Term(repr(self.mean(*(as_number(each.text) for each in arguments))), 0)
        except (TypeError, ValueError, ArithmeticError):
            cause = f"The mean of {name} can be found only from plain numbers that it allows."
            raise InputError(cause, "Give it numbers, or put its mean there.") from None


def _truncated_mean(mean: float, sd: float, low: float, high: float) -> float:
    whole = NormalDist(mean, sd)
    return mean + sd**2 * (whole.pdf(low) - whole.pdf(high)) / (whole.cdf(high) - whole.cdf(low))


LAWS = {
    ("Beta", 2): Law("{0} / ({0} + {1})", "beta({0}, {1})"),
    ("Gamma", 2): Law("{0} * {1}", "gamma({0}, {1})"),
    ("Norm", 2): Law("{0}", "normal({0}, {1})"),
    ("LogNorm", 2): Law("exp({0} + {1}^2 / 2)", "lognormal({0}, {1})"),
    ("Unif", 2): Law("({0} + {1}) / 2", "uniform({0}, {1})"),
    ("Tri", 3): Law("({0} + {1} + {2}) / 3", "triangular({0}, {1}, {2})"),
    ("PERT", 3): Law("({0} + 4 * {1} + {2}) / 6", "pert({0}, {1}, {2})"),
    ("Expo", 1): Law("1 / {0}", "gamma(1, 1 / {0})"),
    ("ChiSq", 1): Law("{0}", "gamma({0} / 2, 2)"),
    ("Bern", 1): Law("{0}"),
    ("Bin", 2): Law("{0} * {1}"),
    ("Pois", 1): Law("{0}"),
    ("DUnif", 2): Law("({0} + {1}) / 2"),
    ("Laplace", 2): Law("{0}"),
    ("Logistic", 2): Law("{0}"),
    ("Geom", 1): Law("(1 - {0}) / {0}"),
    ("HalfNorm", 1): Law(f"{{0}} * {math.sqrt(2 / math.pi)}"),
    ("Gumbel", 2): Law("{0} + {1} * 0.5772156649015329"),
    ("Weibull", 2): Law(lambda shape, scale: scale * math.gamma(1 + 1 / shape)),
    ("TruncNorm", 4): Law(_truncated_mean),
}
