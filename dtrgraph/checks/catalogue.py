"""The list of built-in rules. Adding a file that defines `check` to an area's folder adds one."""

from __future__ import annotations

import functools
import importlib
import pkgutil
from typing import Literal

from dtrgraph.checks.findings import SEVERITIES
from dtrgraph.checks.rule import AREAS, Rule


@functools.cache
def rules_for(subject: Literal["models", "studies"]) -> tuple[Rule, ...]:
    """The rules by area, gravest first. A file whose name begins with `_` holds shared code."""
    package = importlib.import_module(f"dtrgraph.checks.{subject}")
    rules = [
        importlib.import_module(module.name).check
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        if not module.ispkg and "._" not in module.name
    ]
    rules.sort(
        key=lambda each: (AREAS.index(each.area), SEVERITIES.index(each.severity), each.name)
    )
    return tuple(rules)
