"""An Excel workbook whose formulas redo the rollback. It is also a tree that dtrgraph reads."""

from __future__ import annotations

import io
from typing import Any, NamedTuple

import numpy as np

from dtrgraph.exports.formulas import formula
from dtrgraph.exports.yaml_file import inline
from dtrgraph.formats.tables.grid import column_letters
from dtrgraph.formats.tables.writing import SHEET_ROWS, new_workbook, write_sheet
from dtrgraph.induction.shape import DECISION, KINDS, TERMINAL
from dtrgraph.induction.solution import Solution
from dtrgraph.model import limits, schema
from dtrgraph.model.values import amount

_STRUCTURE = ["parent", "label", "kind", "node", "name", "probability"]
_RESULTS = ["# reward", "# what follows", "# worth", "# best"]
_P = column_letters(_STRUCTURE.index("probability"))
_FIRST_WEIGHT = 7  # its row under Summary
_ABOUT = [
    "Tree has a row for each branch. kind, node and name describe the node that it leads to.",
    "A branch's worth is its reward, weighed as the objective says, plus what follows it.",
    "What follows is the best worth at a decision, and the mean worth at a chance node.",
    "Change a value under Parameters or a number under Tree, and the rollback follows.",
]


class _Formula(NamedTuple):
    """It is saved with its result, for programs that do not calculate."""

    text: str
    result: Any


def to_workbook(solution: Solution) -> bytes:
    model = solution.model
    limits.enforce(len(model.edges) + 2, SHEET_ROWS, "rows in a sheet", "Convert it to YAML.")
    layout = _Layout(solution)
    sheets = {
        "Summary": layout.summary(),
        "Tree": layout.tree(),
        "Parameters": layout.parameters(),
        "Settings": layout.settings(),
    }
    content = io.BytesIO()
    with new_workbook(content) as book:
        for name, rows in sheets.items():
            constants = [[None if type(c) is _Formula else c for c in row] for row in rows]
            sheet = write_sheet(book, name, constants)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if type(cell) is _Formula:
                        sheet.write_formula(number, column, f"={cell.text}", None, cell.result)
    return content.getvalue()


class _Layout:
    """Row 2 is the root. Each node's branches are together, so that one range has them."""

    def __init__(self, solution: Solution) -> None:
        self.solution, self.model = solution, solution.model
        model, shape = self.model, self.model.shape
        self.known = model.declared.parameters
        self.cells = {
            name: f"Parameters!$B${row}" for row, name in enumerate(self.known.by_name, 2)
        }
        self.nodes = shape.in_file_order(shape.kind != TERMINAL)
        self.ids = {node: number for number, node in enumerate(self.nodes, start=1)}
        counts = shape.degree[self.nodes]
        self.tops = dict(zip(self.nodes, (3 + np.cumsum(counts) - counts).tolist(), strict=True))
        self.components = model.ledger.components
        self.outcome_of = [model.declared.outcome_of(name) for name in self.components]
        self.weighing = [
            (column_letters(at), f"Summary!$B${_FIRST_WEIGHT + model.outcomes.index(name)}")
            for at, name in enumerate(self.outcome_of, start=len(_STRUCTURE))
        ]
        start = len(_STRUCTURE) + len(self.components)
        self.reward, self.follows, self.worth = (column_letters(start + at) for at in range(3))
        self.formulas: dict[str, str] = {}

    def summary(self) -> list[list[Any]]:
        model, value = self.model, self.solution.value
        live = _Formula(f"Tree!{self.worth}2", value)
        rows: list[list[Any]] = [
            [model.declared.title or "Rollback", ""],
            ["Objective", self.model.objective.text],
            ["Value by this workbook's formulas", live],
            ["Value by dtrgraph, when exported", value],
            ["Difference", _Formula("B3-B4", 0)],
            [],
        ]
        for outcome, weight in zip(model.outcomes, model.base.weights[:, 0].tolist(), strict=True):
            units = {name: str(int(name == outcome)) for name in model.outcomes}
            weighed = _Formula(formula(model.objective.formula, self.cells | units), weight)
            rows.append([f"Weight of {outcome} in the objective", weighed])
        return [*rows, [], *([line] for line in _ABOUT)]

    def tree(self) -> list[list[Any]]:
        model, rollback = self.model, self.solution.rollback
        root, value = model.shape.root, self.solution.value
        header = [*_STRUCTURE, *(f"reward: {name}" for name in self.components), *_RESULTS]
        blank = [None] * (len(self.components) + 2)
        results = [self._follows(root), _Formula(f"{self.follows}2", value)]
        rows: list[list[Any]] = [header, [None, None, *self._node(root), *blank, *results]]
        self.q, self.tied = rollback.q[:, 0].tolist(), rollback.tied[:, 0].tolist()
        for node in self.nodes:
            for edge in model.shape.branches(node):
                rows.append(self._branch(node, edge, len(rows) + 1))
        return rows

    def parameters(self) -> list[list[Any]]:
        rows: list[list[Any]] = [["name", "value", "low", "high", "unit", "source", "description"]]
        for name, each in self.known.by_name.items():
            ends = self.known.ranges.get(name, (None, None))
            value = self._number(each.value, self.known.values[name])
            rows.append([name, value, *ends, each.unit, each.source, each.description])
        return rows

    def settings(self) -> list[list[Any]]:
        """What dtrgraph needs to read the workbook back."""
        parts = {
            name: {"adds_to": outcome}
            for name, outcome in zip(self.components, self.outcome_of, strict=True)
            if name != outcome
        }
        rewards: dict[str, Any] = {outcome: {} for outcome in self.model.outcomes} | parts
        return [
            ["setting", "value"],
            ["dtrgraph", schema.FORMAT_VERSION],
            ["title", self.model.declared.title],
            ["objective", inline(self.model.objective.text)],
            ["rewards", inline(rewards)],
        ]

    def _branch(self, node: int, edge: int, row: int) -> list[Any]:
        model, ledger = self.model, self.model.ledger
        child, is_action = int(model.shape.child[edge]), model.shape.kind[node] == DECISION
        rewards: list[Any] = [None] * len(self.components)
        for entry in ledger.entries(edge):
            typed, value = ledger.amounts.typed[entry], float(model.base_amounts[entry])
            rewards[ledger.component[entry]] = self._number(typed, value)
        weighed = "+".join(f"{column}{row}*{weight}" for column, weight in self.weighing)
        gap = f"ABS({self.worth}{row}-{self._follows(node).text})"
        best = _Formula(
            f'IF({gap}<=1E-11*ABS({self.worth}{row}),"yes","no")',
            "yes" if self.tied[edge] else "no",
        )
        return [
            self.ids[node],
            model.labels[edge],
            *self._node(child),
            None if is_action else self._probability(node, edge, row),
            *rewards,
            _Formula(weighed or "0", float(model.base.reward[edge, 0])),
            self._follows(child),
            _Formula(f"{self.reward}{row}+{self.follows}{row}", self.q[edge]),
            best if is_action else None,
        ]

    def _node(self, node: int) -> list[Any]:
        return [KINDS[self.model.shape.kind[node]], self.ids.get(node), self.model.names[node]]

    def _follows(self, node: int) -> Any:
        if node not in self.tops:
            return 0
        top = self.tops[node]
        bottom = top + int(self.model.shape.degree[node]) - 1
        worths = f"{self.worth}{top}:{self.worth}{bottom}"
        text = f"SUMPRODUCT({_P}{top}:{_P}{bottom},{worths})"
        if self.model.shape.kind[node] == DECISION:
            text = f"{'MAX' if self.model.base.sign > 0 else 'MIN'}({worths})"
        return _Formula(text, float(self.solution.rollback.value[node, 0]))

    def _probability(self, node: int, edge: int, row: int) -> Any:
        value = float(self.model.base.p[edge, 0])
        if not self.model.is_rest[edge]:
            return self._number(self.model.edges[edge].get("p"), value)
        top = self.tops[node]
        sides = (top, row - 1), (row + 1, top + int(self.model.shape.degree[node]) - 1)
        others = "".join(f"-SUM({_P}{a}:{_P}{b})" for a, b in sides if a <= b)
        return _Formula(f"1{others}", value)

    def _number(self, typed: Any, value: float) -> Any:
        if not (isinstance(typed, str) and isinstance(amount(typed), str)):
            return value
        if typed not in self.formulas:
            self.formulas[typed] = formula(typed, self.cells)
        return _Formula(self.formulas[typed], value)
