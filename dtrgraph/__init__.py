"""Solve, audit, draw and report decision trees, above all treatment decisions made in stages.

>>> import dtrgraph as dg
>>> branches = {"treat": {"reward": 5}, "wait": {"reward": 3}}
>>> dg.solve(dg.load({"tree": {"decision": "care", "branches": branches}})).value
5.0
"""

import importlib
from typing import Any

__version__ = "0.1.0"

# Names are imported when first used, so that a command pays only for the libraries that it needs.
_HOMES = {
    "load": "api.loading",
    "convert": "api.converting",
    "solve": "api.solving",
    "audit": "api.auditing",
    "suggest": "api.auditing",
    "explain": "api.auditing",
    "draw": "api.drawing",
    "diff": "api.comparing",
    "report": "api.reporting",
    "new": "api.starting",
    "fit": "api.fitting",
    "sensitivity": "api.varying",
    "against_data": "api.validating",
    "not_checked": "checks.rule",
    "SOLVABLE": "checks.rule",
    "rule": "checks.rule",
    "Result": "checks.rule",
    "Finding": "checks.findings",
    "AuditError": "checks.findings",
    "InputError": "model.errors",
    "DtrgraphError": "model.errors",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'dtrgraph' has no attribute {name!r}")
    return getattr(importlib.import_module(f"dtrgraph.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
