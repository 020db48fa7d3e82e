"""SilverDecisions' stored results as claims, quoted to the digits that survive its rounding."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any

from dtrgraph.formats.peers.silver_code import stored_number
from dtrgraph.model.builder import Attributes, Graph
from dtrgraph.model.values import REST, Figure

_SNAP = 2e-7  # it moves a computed input to a fraction whose denominator is below ten million
_DIGITS = 7


def stored_value(node: Mapping[str, Any], rule: str, weights: Sequence[float]) -> float | None:
    """A node's stored payoff under the objective. Averaging over ties leaves that unchanged."""
    stored: Any = node
    for key in ("computed", rule, "payoff"):
        stored = stored.get(key) if isinstance(stored, Mapping) else None
    pair = [*stored, None, None] if isinstance(stored, list) else [stored, None]
    total = 0.0
    for weight, each in zip(weights, pair, strict=False):
        if weight:
            if (number := stored_number(each)) is None:
                return None
            total += weight * number
    return total if math.isfinite(total) else None


def add_claims(graph: Graph, stored: Mapping[int, float], weights: Sequence[float]) -> None:
    """Claim each stored value. Nodes are numbered so that each comes after its parent."""
    doubt: dict[int, float] = {}  # how far rounding of the inputs can have moved a node's value
    successors: Any = graph._succ
    payoff_doubt = _SNAP * sum(map(abs, weights))
    for node in reversed(range(len(graph))):
        worst = spread = 0.0
        edges = [(child, parallel[0]) for child, parallel in successors[node].items()]
        rounded_chances = sum(_is_rounded(edge.get("p")) for _, edge in edges)
        for child, edge in edges:
            value = stored.get(child)
            own = doubt[child] + _rounded_payoff(edge) * (payoff_doubt + 1e-12 * abs(value or 0))
            worst, spread = max(worst, own), max(spread, abs(value or 0))
            if value is not None and successors[child]:
                edge["claim"] = _quoted_within(value, own)
        doubt[node] = worst + 2 * _SNAP * rounded_chances * spread
    if 0 in stored:
        graph.graph["claim"] = _quoted_within(stored[0], doubt[0])


def _is_rounded(amount: Any) -> bool:
    if isinstance(amount, str):
        return amount != REST
    return amount is not None and round(amount, 6) != amount


def _rounded_payoff(edge: Attributes) -> bool:
    reward = edge.get("reward")
    return any(map(_is_rounded, reward.values())) if type(reward) is dict else _is_rounded(reward)


def _quoted_within(value: float, doubt: float) -> Figure:
    """The most digits to which everything within `doubt` of the value rounds alike.

    >>> _quoted_within(1.23456, 0.001).text
    '1.2'
    """
    doubt = min(doubt, 1e300)
    decimals = max(0, _DIGITS - 1 - math.floor(math.log10(max(abs(value), 1e-3))))
    while decimals > -300 and round(value - doubt, decimals) != round(value + doubt, decimals):
        decimals -= 1
    if decimals >= 0:
        return Figure(f"{round(value, decimals) + 0.0:.{decimals}f}")
    return Figure(f"{value * 10.0**decimals:.0f}e{-decimals}")
