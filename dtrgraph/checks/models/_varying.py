"""What the rules on ties and on parameters share. They run in every audit, so work is bounded."""

from dtrgraph.checks.subject import Subject
from dtrgraph.uncertainty.sweeps import Thresholds
from dtrgraph.uncertainty.thresholds import find_switches
from dtrgraph.uncertainty.varied import Varied

HAS_POLICY = ("hidden-information",)
"""What a policy needs before it is worth varying."""

BUDGET = 2e6  # edges × draws


def varied(subject: Subject) -> Varied:
    return Varied(subject.solution)


def thresholds(subject: Subject) -> Thresholds:
    model = subject.shared(varied)
    return Thresholds(model, find_switches(model, model.ranges, BUDGET))


def left_out(found: Thresholds) -> str:
    return found.caveat and f"{found.caveat} `dtrgraph sensitivity` searches further."
