"""Probabilities and rewards as they were typed, arranged so that each expression runs once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, compress
from typing import Any

import numpy as np

from dtrgraph.model.errors import InputError, Place
from dtrgraph.model.expressions import Scope, parse
from dtrgraph.model.values import REST, amount, label

PLAIN_REWARD = "reward"
_PLAIN_TYPES = {float, int, type(None), np.float64}


@dataclass(frozen=True, eq=False)
class Amounts:
    """A column of numbers and expressions."""

    typed: Sequence[Any]
    constants: np.ndarray  # not-a-number where there is an expression or nothing
    expressions: dict[str, np.ndarray]  # the rows that hold each expression
    place: Callable[[int], Place]

    def evaluate(self, scope: Scope) -> np.ndarray:
        """The column as (rows, draws). `rest` is left as not-a-number."""
        results = []
        for text, rows in self.expressions.items():
            try:
                if text != REST:
                    results.append((rows, parse(text)(scope)))
            except InputError as error:
                raise error.locate(self.place(int(rows[0]))) from None
        draws = max((np.size(result) for _, result in results), default=1)
        column = np.repeat(self.constants[:, None], draws, axis=1)
        for rows, result in results:
            column[rows] = result
        return column


def read_amounts(typed: Sequence[Any], place: Callable[[int], Place]) -> Amounts:
    if set(map(type, typed)) <= _PLAIN_TYPES:
        return Amounts(typed, np.array(typed, float), {}, place)
    constants = list(typed)
    rows: dict[str, list[int]] = defaultdict(list)
    for row, value in enumerate(typed):
        if type(value) in _PLAIN_TYPES:
            continue
        try:
            constants[row] = value if type(value) is str and value in rows else amount(value)
        except InputError as error:
            raise error.locate(place(row)) from None
        if isinstance(constants[row], str):
            rows[constants[row]].append(row)
            constants[row] = None
    expressions = {text: np.array(where) for text, where in rows.items()}
    return Amounts(typed, np.array(constants, float), expressions, place)


@dataclass(frozen=True, eq=False)
class Ledger:
    """Every reward that was typed, an explicit 0 too: one entry for each edge and component."""

    components: list[str]
    edge: np.ndarray  # ascending
    component: np.ndarray  # an index into `components`
    amounts: Amounts

    def entries(self, edge: int) -> range:
        return range(*np.searchsorted(self.edge, [edge, edge + 1]))


def read_ledger(rewards: Sequence[Any], place: Callable[[int], Place]) -> Ledger:
    """Flatten the `reward` attribute of each edge."""
    present = bytes([reward is not None for reward in rewards])
    edges, typed = np.flatnonzero(np.frombuffer(present, bool)), list(compress(rewards, present))
    if any(issubclass(kind, Mapping) for kind in set(map(type, typed))):
        tables = [
            r if type(r) is dict or isinstance(r, Mapping) else {PLAIN_REWARD: r} for r in typed
        ]
        names = list(chain.from_iterable(tables))
        numbers = {name: number for number, name in enumerate(dict.fromkeys(names))}
        components = [label(name) for name in numbers]
        component = np.fromiter(map(numbers.__getitem__, names), int, len(names))
        edges = np.repeat(edges, list(map(len, tables)))
        typed = [value for table in tables for value in table.values()]
    else:
        components, component = [PLAIN_REWARD] if typed else [], np.zeros(len(typed), int)
    return Ledger(components, edges, component, read_amounts(typed, lambda row: place(edges[row])))
