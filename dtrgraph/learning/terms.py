"""A formula as columns of numbers. The span of the columns does not depend on any coding."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from dtrgraph.learning.data.columns import Columns
from dtrgraph.model import limits
from dtrgraph.model.formulas import Factor, Formula, Term

MOST_COLUMNS = 1000

Part = tuple[tuple[Factor, str | None], ...]
"""One column: a product of numeric factors, and of categories' indicators with their levels."""


@dataclass(frozen=True)
class Coding:
    """The columns that some patients' data give a formula. The first is the intercept."""

    levels: dict[Factor, tuple[str, ...]]
    parts: tuple[Part, ...]

    @property
    def names(self) -> list[str]:
        """Such as `intercept`, `age` and `[site = b] × age`."""
        return [" × ".join(_name(*each) for each in part) or "intercept" for part in self.parts]

    def within(self, other: Coding) -> list[int]:
        """Where each column stands among those of a larger formula."""
        index = {frozenset(part): position for position, part in enumerate(other.parts)}
        return [index[frozenset(part)] for part in self.parts]

    def encode(self, columns: Columns, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        """The (columns, patients) matrix. A level that was never seen gives NaN."""
        factors = {factor for part in self.parts for factor, _ in part} | self.levels.keys()
        cells = {}
        for factor in factors:
            column, levels = columns.factor(factor), self.levels.get(factor)
            cells[factor] = (column.numbers if levels is None else column.codes_in(levels))[rows]
        size = columns.size if isinstance(rows, slice) else len(rows)
        matrix = np.empty((len(self.parts), size))
        matrix[0] = 1
        for out, part in zip(matrix[1:], self.parts[1:], strict=True):
            first, *others = (
                cells[f] if level is None else cells[f] == self.levels[f].index(level)
                for f, level in part
            )
            out[:] = first
            for other in others:
                out *= other
        for factor in self.levels:
            if (unseen := cells[factor] < 0).any():
                matrix[:, unseen] = np.nan
        return matrix


def code_terms(
    formula: Formula, columns: Columns, rows: np.ndarray | slice, every_level: bool = False
) -> Coding:
    """Code a formula for some patients. Each category's first level is the reference."""
    levels = {}
    for factor in formula.factors:
        if (column := columns.factor(factor)).categorical:
            levels[factor] = column.levels_in(rows)
    parts: dict[frozenset[tuple[Factor, str | None]], Part] = {frozenset(): ()}
    for term in formula.terms:
        size = len(parts) + math.prod(len(levels.get(factor, "x")) for factor in term)
        remedy = "Use fewer terms, or check that no column of ids or free text is among them."
        limits.enforce(size, MOST_COLUMNS, "columns in a model", remedy)
        for part in _parts(term, levels, every_level):
            parts.setdefault(frozenset(part), part)
    return Coding(levels, tuple(parts.values()))


def _parts(term: Term, levels: dict[Factor, tuple[str, ...]], every_level: bool) -> Iterator[Part]:
    """A product with a category spans all of its levels, so it brings the product without it."""
    options = [
        [None, *((factor, level) for level in levels[factor][0 if every_level else 1 :])]
        if factor in levels
        else [(factor, None)]
        for factor in term
    ]
    for choice in itertools.product(*options):
        yield tuple(each for each in choice if each is not None)


def _name(factor: Factor, level: str | None) -> str:
    name = factor.column or factor.text
    if level is not None:
        return f"[{name} = {level}]"
    return f"({name})" if not factor.column and any(sign in name for sign in "+-<>=") else name
