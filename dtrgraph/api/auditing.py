from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from dtrgraph.api.subjects import subject_of
from dtrgraph.checks.findings import Audit
from dtrgraph.checks.rule import Rule


def audit(problem: Any, *, rules: Sequence[Rule] = ()) -> Audit:
    """Run every check on a model or a study, and any `rules` of your own."""
    result: Audit = subject_of(problem, rules).audit
    return result
