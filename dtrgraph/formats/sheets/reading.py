"""Finding the tree in a workbook or a delimited file, and telling which layout it has."""

from __future__ import annotations

from typing import Any

from dtrgraph.formats.files import Input
from dtrgraph.formats.imported import choose_tree
from dtrgraph.formats.sheets import declarations
from dtrgraph.formats.sheets.branch_rows import STRUCTURE, has_branch_rows, read_branch_rows
from dtrgraph.formats.sheets.path_columns import find_path_header
from dtrgraph.formats.sheets.path_rows import read_path_rows
from dtrgraph.formats.tables.delimited import read_delimited
from dtrgraph.formats.tables.grid import Grid
from dtrgraph.formats.tables.header import find_header
from dtrgraph.formats.tables.workbooks import Workbook, is_workbook
from dtrgraph.model import fields
from dtrgraph.model.builder import Graph
from dtrgraph.model.errors import InputError
from dtrgraph.model.expressions import names_in
from dtrgraph.model.objective import read_objective

_TRANSITIONS = ("state", "action", "next")


def read_sheets(file: Input, tree: str | None, declared: fields.Fields) -> Graph:
    """The graph of a spreadsheet. `declared` has the keys of a `source` file that names it."""
    attributes: dict[str, Any] = {}
    trees = []
    for grid in _grids(file):
        if declarations.has_parameters(grid):
            attributes["parameters"] = declarations.read_parameter_sheet(grid)
        elif declarations.has_settings(grid):
            attributes |= declarations.read_settings_sheet(grid)
        elif has_branch_rows(grid) or find_path_header(grid) is not None:
            trees.append(grid)
    if not trees:
        raise InputError(
            "No table of a tree was found. One row for each branch needs a column called parent; "
            'one for each path needs a column called p, or one headed "decision: NAME".',
            "`dtrgraph new model.xlsx` writes an example. Patient rows go in a study file.",
        )
    grid = trees[choose_tree([grid.sheet or "" for grid in trees], tree)]
    graph = _read_tree(grid, attributes, declared)
    lines = graph.graph.get("lines", {}) | attributes.get("lines", {})
    graph.graph.update(attributes, lines=lines)
    return graph


def _grids(file: Input) -> list[Grid]:
    if not is_workbook(file):
        return [read_delimited(file.text(), file.name, [*STRUCTURE["parent"], "p", "probability"])]
    book = Workbook(file)
    grids = map(book.grid, book.names)
    return [
        grid
        for grid in grids
        if any(map(any, grid.rows))
        and (grid.sheet in book.visible or declarations.has_parameters(grid))
    ]


def _read_tree(grid: Grid, *declared: fields.Fields) -> Graph:
    parameters = {name for each in declared for name in _parameter_names(each)}
    rewards = [str(name) for each in declared for name in fields.mapping(each, "rewards")]
    for each in declared:
        with fields.reading(each, "objective") as objective:
            formula = read_objective(objective).formula
        try:
            rewards += [name for name in names_in(formula or "0") if name not in parameters]
        except InputError:  # a lone outcome whose name has spaces
            rewards.append(formula)
    if has_branch_rows(grid):
        return read_branch_rows(grid, parameters, rewards)
    if find_header(grid.rows, _TRANSITIONS)[1] == len(_TRANSITIONS):
        remedy = "Name it in a model file, as transitions: FILE, with its start."
        raise InputError("This is a table of transitions, not a tree.", remedy)
    return read_path_rows(grid, find_path_header(grid) or 0, parameters, rewards)


def _parameter_names(declared: fields.Fields) -> list[str]:
    return [str(name) for name in fields.mapping(declared, "parameters")]
