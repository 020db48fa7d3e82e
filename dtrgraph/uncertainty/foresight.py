"""The value of learning a chance variable before a decision that it now follows."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from dtrgraph.induction.foresight import foresee
from dtrgraph.induction.shape import CHANCE
from dtrgraph.model.errors import InputError, nearest
from dtrgraph.model.wording import plural, quoted
from dtrgraph.uncertainty.analysis import Analysis, Row
from dtrgraph.uncertainty.varied import Varied

_DRAWS_EACH = 30  # the work of one pair, in draws


class Foresight(Analysis):
    """By default it tries each chance variable before each decision that comes ahead of it.

    A variable that depends on an action still to be taken cannot be known yet, and has no row.
    """

    columns = ("variable", "before", "value", "gain")

    def __init__(
        self, varied: Varied, budget: float, variable: str | None = None, before: str | None = None
    ) -> None:
        self.varied = varied
        variables = self._names(varied.shape.kind == CHANCE, variable, "chance variable")
        decisions = self._names(varied.chooses, before, "decision")
        most = max(0, int(budget // (_DRAWS_EACH * varied.cells + 50 * varied.overhead)))
        most = max(most, bool(variable and before))
        pairs = [pair for name in variables[:most] for pair in self._pairs(name, decisions)]
        self._tried = pairs[:most]
        self.complete = not decisions or (len(pairs) <= most and len(variables) <= most)
        if variable and before and not self.rows:
            why = "it depends on an action not yet taken" if pairs else "it does not come after it"
            cause = f"{quoted(variable)} cannot be learned sooner than {quoted(before)}: {why}."
            raise InputError(cause, "Name a later decision, or another variable.")

    @cached_property
    def rows(self) -> list[Row]:
        rows = []
        for variable, decision in self._tried:
            if found := foresee(self.varied.solution, variable, self._is(decision)):
                cells = variable, decision, found.value, found.gain
                rows.append(dict(zip(self.columns, cells, strict=True)))
        return sorted(rows, key=lambda row: -row["gain"])

    @property
    def sentence(self) -> str:
        tried = plural(len(self._tried), "pair")
        more = "" if self.complete else f" The model is large, so only {tried} were tried."
        if not self.rows:
            return more.strip() or "No chance variable could be known sooner than it is."
        top = self.rows[0]
        if not top["gain"]:
            return f"Knowing a chance variable sooner would change no decision.{more}"
        return (
            f"Knowing {quoted(top['variable'])} before {quoted(top['before'])} would be worth "
            f"{self.varied.amount(top['gain'])}. No test for it can gain more.{more}"
        )

    def _is(self, name: str) -> np.ndarray:
        model = self.varied.model
        return np.asarray(model.variable == model.variables.index(name))

    def _names(self, nodes: np.ndarray, wanted: str | None, what: str) -> list[str]:
        model = self.varied.model
        names = [model.variables[code] for code in np.unique(model.variable[nodes]) if code >= 0]
        if wanted is not None and wanted not in names:
            raise InputError(f"There is no {what} {quoted(wanted)}.", nearest(wanted, names))
        return names if wanted is None else [wanted]

    def _pairs(self, variable: str, decisions: list[str]) -> list[tuple[str, str]]:
        """The variable with each decision that it can follow."""
        model = self.varied.model
        draws = self._is(variable)[model.shape.parent, None].astype(float)
        ahead = model.plan.backup(np.ones_like(draws), draws)[:, 0] > 0
        names = set(self._names(ahead & self.varied.chooses, None, ""))
        return [(variable, decision) for decision in decisions if decision in names]
