"""One-way sweeps of each parameter over its range, and the tornado that ranks them."""

from __future__ import annotations

from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from dtrgraph.model.wording import listing, number, plural, quoted, quoted_list
from dtrgraph.uncertainty.analysis import Analysis, Row
from dtrgraph.uncertainty.policies import taken
from dtrgraph.uncertainty.thresholds import Switches
from dtrgraph.uncertainty.varied import Varied, widened

POINTS = 41


class Stretch(NamedTuple):
    """A part of a range with one best policy."""

    low: float
    high: float
    actions: dict[int, str]  # at each real choice that is reached, by its node


class Sweep(Analysis):
    """The values along one range, at even steps and at each threshold.

    `value` and `margin` have an entry for each of `x`, and `actions` a row of them for each first
    action. They are not-a-number where the model is impossible.
    """

    def __init__(self, varied: Varied, switches: Switches, points: int = POINTS) -> None:
        self.varied, self.switches, self.name = varied, switches, switches.name
        self.thresholds = [crossing.at for crossing in switches.crossings]
        steps = np.linspace(switches.low, switches.high, points)
        self.x = np.unique(np.append(steps, self.thresholds[:points]))
        curves = np.hstack([self._curves(self.x[part]) for part in varied.batches(len(self.x))])
        self.value, self.margin, self.actions = curves[0], curves[1], curves[2:]

    @cached_property
    def stretches(self) -> list[Stretch]:
        varied, ends = self.varied, [self.switches.low, *self.thresholds, self.switches.high]
        possible = self.x[np.isfinite(self.value)]
        stretches = []
        for low, high in pairwise(ends) if len(possible) else ():
            low, high = max(low, possible[0]), min(high, possible[-1])
            numbers = varied.along([self.name], np.zeros(1, int), np.array([(low + high) / 2]))
            edges = varied.options[taken(varied, varied.model.rollback(numbers))[:, 0]].tolist()
            actions = {int(varied.shape.parent[e]): varied.model.labels[e] for e in edges}
            stretches.append(Stretch(float(low), float(high), actions))
        return stretches

    @cached_property
    def rows(self) -> list[Row]:
        varied, rows = self.varied, []
        for x, value, *actions in np.vstack([self.x, self.value, self.actions]).T.tolist():
            row = {"parameter": self.name, "at": x, "value": value}
            pairs = zip(varied.first_actions, actions, strict=True)
            rows.append(row | {f"value of {label}": own for label, own in pairs})
        return rows

    @property
    def sentence(self) -> str:
        switches = self.switches
        ends = f"from {number(switches.low)} to {number(switches.high)}"
        said = [switches.describe(self.varied, crossing) for crossing in switches.outward[:3]]
        if len(switches.crossings) > 3:
            said.append(f"It has {plural(len(switches.crossings) - 3, 'more threshold')}.")
        if not said:
            said.append(f"No decision changes as {quoted(self.name)} goes {ends}.")
        if switches.broken:
            said.append("Part of the range gives no proper model and is left out.")
        if not switches.complete:
            said.append("The model is too large for a full search, so there may be others.")
        return " ".join(said)

    def _curves(self, x: np.ndarray) -> np.ndarray:
        varied = self.varied
        numbers = varied.along([self.name], np.zeros(len(x), int), x)
        rollback = varied.model.rollback(numbers)
        with np.errstate(all="ignore"):
            margin = rollback.root_value if varied.first is None else varied.margin(rollback)
            curves = np.vstack([rollback.root_value, margin, rollback.q[varied.first_edges]])
        return np.where(varied.sound(numbers, len(x)), widened(curves, len(x)), np.nan)


class Thresholds(Analysis):
    columns = (
        *("parameter", "threshold", "base", "decision", "path", "where"),
        *("below", "above", "exact"),
    )

    def __init__(self, varied: Varied, found: dict[str, Switches]) -> None:
        self.varied, self.found = varied, found
        self.left_out = [name for name in varied.ranges if name not in found]

    @cached_property
    def rows(self) -> list[Row]:
        return [row for switches in self.found.values() for row in switches.rows(self.varied)]

    @property
    def sentence(self) -> str:
        moving = [quoted(name) for name, each in self.found.items() if each.crossings]
        ranges = plural(len(self.found), "range")
        said = f"No decision changes within the {ranges} searched."
        if moving:
            said = f"A decision changes within the range of {listing(moving, most=5)}"
            said += f" ({len(moving)} of {ranges})." if len(self.found) > 1 else "."
        if faulty := [quoted(name) for name, each in self.found.items() if each.broken]:
            said += f" Values of {listing(faulty, most=3)} that give no proper model are left out."
        return f"{said} {self.caveat}".strip()

    def to_json(self) -> dict[str, list[float]]:
        return {name: [c.at for c in each.crossings] for name, each in self.found.items()}

    @property
    def caveat(self) -> str:
        rough = [quoted(name) for name, each in self.found.items() if not each.complete]
        said = f"The search of {listing(rough, most=3)} was coarse. " if rough else ""
        if self.left_out:
            said += f"It left out {quoted_list(self.left_out, most=3)}."
        return f"The model is large. {said}".strip() if said else ""


class Tornado(Analysis):
    """How far each range moves the lead of the best first action, widest first.

    A model with no choice has no such lead, and its value stands in.
    """

    def __init__(self, varied: Varied, sweeps: list[Sweep]) -> None:
        self.varied = varied
        possible = [sweep for sweep in sweeps if np.isfinite(sweep.margin).any()]
        self.sweeps = sorted(possible, key=lambda s: np.nanmin(s.margin) - np.nanmax(s.margin))
        base = varied.base
        self.base = float((base.root_value if varied.first is None else varied.margin(base))[0])

    @cached_property
    def rows(self) -> list[Row]:
        rows = []
        for sweep in self.sweeps:
            x, margin = (
                array[np.isfinite(sweep.margin)].tolist() for array in (sweep.x, sweep.margin)
            )
            row = {"parameter": sweep.name, "low": x[0], "high": x[-1]}
            row |= {"margin_at_low": margin[0], "margin_at_high": margin[-1]}
            row |= {"least": min(margin), "most": max(margin), "swing": max(margin) - min(margin)}
            rows.append(row | {"thresholds": tuple(sweep.thresholds)})
        return rows

    @property
    def sentence(self) -> str:
        varied = self.varied
        if not self.rows or not self.rows[0]["swing"]:
            return "No value in a range that gives a proper model moves the result."
        widest, base = quoted(self.rows[0]["parameter"]), varied.amount(self.base)
        if varied.first is None:
            return f"The value is {base}, and {widest} moves it most."
        said = f"{varied.opening}{quoted(varied.first_actions[varied.best])} leads by {base}"
        edges = set(varied.first_edges.tolist())
        turning = [
            quoted(sweep.name)
            for sweep in self.sweeps
            if any(edges & crossing.changes.keys() for crossing in sweep.switches.crossings)
        ]
        verdict = "No single range overturns it."
        if turning:
            verdict = f"Within its range, {listing(turning, 'or', most=4)} can overturn it."
        return f"{said}, and {widest} moves that lead most. {verdict}"
