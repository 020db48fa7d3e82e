"""What each column is for, in a sheet with one row for each path."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from dtrgraph.formats.sheets.cells import NOTHING, SPELLINGS, reward_name
from dtrgraph.formats.tables.grid import Grid
from dtrgraph.formats.tables.header import HEAD_ROWS, loose
from dtrgraph.formats.tables.numerals import is_number
from dtrgraph.model.errors import InputError
from dtrgraph.model.expressions import names_in
from dtrgraph.model.wording import quoted

_STAGE = re.compile(r"(decision|chance)\s*:\s*(.+)|(.+?)\s*\((decision|chance)\)", re.I | re.S)
_PROBABILITY = re.compile(r"(p|prob|probability)(\s*[(:].*|\s.*|\.?\d+)?", re.S)


class Column(NamedTuple):
    """`role` is `decision`, `chance`, or one that `put_cell` takes."""

    position: int
    role: str
    name: str

    @property
    def is_stage(self) -> bool:
        return self.role in ("decision", "chance")


def find_path_header(grid: Grid) -> int | None:
    """The first row that marks a stage, or has a probability column after another."""
    for index, row in enumerate(grid.rows[:HEAD_ROWS]):
        names = [name for name in row if name]
        if len(names) > 1 and (
            any(map(_STAGE.fullmatch, names)) or any(map(_is_probability, names[1:]))
        ):
            return index
    return None


def read_columns(
    grid: Grid, start: int, parameters: Collection[str], rewards: Collection[str]
) -> list[Column]:
    """A stage is a chance event if a probability column follows it, and otherwise a decision."""
    named = [(i, name) for i, name in enumerate(grid.rows[start]) if name and name[0] != "#"]
    columns = []
    for (position, name), (_, following) in zip(named, [*named[1:], (0, "")], strict=False):
        role = next((role for role, known in SPELLINGS.items() if loose(name) in known), "")
        reward = reward_name(name, rewards)
        if marked := _STAGE.fullmatch(name):
            role, name = (marked[1] or marked[4]).lower(), marked[2] or marked[3]
        elif _is_probability(name):
            role = "p"
        elif not role and _is_probability(following):
            role = "chance"
        elif not role:
            is_reward = reward != name or reward in (*rewards, "reward")
            is_reward = is_reward or _holds_amounts(grid, start, position, parameters)
            role = f"reward:{reward}" if is_reward else "decision"
        columns.append(Column(position, role, name))
    _check_order(grid, start, columns)
    return columns


def _is_probability(name: str) -> bool:
    return bool(_PROBABILITY.fullmatch(loose(name)))


def _holds_amounts(grid: Grid, start: int, position: int, parameters: Collection[str]) -> bool:
    """A column with one mistyped amount must not become a decision, so a mixture is refused."""
    rows = zip(grid.rows[start + 1 :], grid.lines[start + 1 :], strict=True)
    cells = {row[position]: line for row, line in rows if position < len(row)}
    verdicts = {_is_amount(cell, parameters): cell for cell in cells if cell not in NOTHING}
    if len(verdicts) > 1:
        name, word = grid.rows[start][position], verdicts[False]
        raise InputError(
            f"The column {quoted(name)} has amounts, but {quoted(word)} is not one.",
            f'Mend it, or head the column "decision: {name}" if these are labels.',
            grid.place(cells[word], position),
        )
    return False not in verdicts


def _is_amount(cell: str, parameters: Collection[str]) -> bool:
    try:
        return is_number(cell) or all(name in parameters for name in names_in(cell))
    except InputError:
        return False


def _check_order(grid: Grid, start: int, columns: Sequence[Column]) -> None:
    """A last column of words is more often remarks, or amounts with no parameters, than a stage."""
    stages = [column for column in columns if column.is_stage]
    numbers = [c for c in columns if not c.is_stage and c.role not in ("note", "source")]
    if not stages or (numbers and numbers[0].position < stages[0].position):
        first = (numbers or columns)[0] if columns else Column(0, "", "")
        cause = f"The column {quoted(first.name)} has numbers but follows no stage."
        remedy = f'Head it "decision: {first.name}" if it is one, or begin its name with #.'
    elif stages[-1] == columns[-1] and not _STAGE.fullmatch(grid.rows[start][stages[-1].position]):
        first = stages[-1]
        cause = (
            f"The last column, {quoted(first.name)}, holds neither numbers nor known parameters."
        )
        remedy = "Define its names as parameters, or begin its name with # if it holds remarks."
    else:
        return
    raise InputError(cause, remedy, grid.place(grid.lines[start], first.position))
