from __future__ import annotations

from dtrgraph.model.values import as_number


def action_name(decision: str, action: str) -> str:
    """An action that is a number takes its column's name, or else it reads as a count."""
    return action if as_number(action) is None else f"{decision} = {action}"
