"""The `transitions` file: stages and states as a table. Each (stage, state) reached is one node."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from dtrgraph.formats.transition_rows import Row, read_rows
from dtrgraph.model import fields, limits, schema
from dtrgraph.model.builder import Attributes, Builder, Graph
from dtrgraph.model.declarations import attributes_of, read_declarations
from dtrgraph.model.errors import InputError, nearest
from dtrgraph.model.parameters import Parameters
from dtrgraph.model.values import amount
from dtrgraph.model.wording import quoted

Actions = dict[str, list[Row]]
States = dict[str, Actions]


class _Stage(NamedTuple):
    number: int
    states: States
    is_last: bool


def read_transitions(document: fields.Fields, folder: Path, overrides: Mapping[str, Any]) -> Graph:
    """The graph of a `transitions` file. A table that it names is looked for in `folder`."""
    fields.check_keys(document, schema.keys(schema.TransitionsFile))
    attributes = attributes_of(document)
    declared = read_declarations({**attributes, "overrides": overrides})
    rows, source = read_rows(document, folder, declared)
    stages = _read_stages(document, rows, declared.parameters)
    if "timeline" not in attributes:  # the table itself says that each state precedes its action
        attributes["timeline"] = [f"{x}{stage.number}" for stage in stages for x in "LA"]
        attributes["timeline"].append(f"L{stages[-1].number + 1}")
    if isinstance(document.get("horizon"), str):  # a parameter in it cannot be varied in place
        attributes["horizon"] = document["horizon"]
    builder = Builder(**attributes, **source)
    with fields.reading(document, "start"):
        nodes = _add_start(builder, document, stages[0])
    reached: set[str] = set()
    branches = 0
    for stage in stages:
        reached.update(nodes)
        branches += sum(len(r) + 1 for each in nodes for r in stage.states.get(each, {}).values())
        _limit_branches(branches)
        nodes = _add_stage(builder, stage, nodes)
    unreached = {row.state: row.place.line for row in reversed(rows) if row.state not in reached}
    builder.graph.graph["unreached_states"] = dict(reversed(unreached.items()))
    return builder.graph


def _read_stages(document: fields.Fields, rows: list[Row], parameters: Parameters) -> list[_Stage]:
    by_stage: dict[int | None, States] = {}
    for row in rows:
        actions = by_stage.setdefault(row.stage, {}).setdefault(row.state, {})
        actions.setdefault(row.action, []).append(row._replace(edge=_compact(row.edge)))
    with fields.reading(document, "horizon") as typed:
        horizon = None if fields.is_empty(typed) else parameters.number(typed)
        if None in by_stage:
            tables = dict.fromkeys(range(1, _checked_horizon(horizon, rows) + 1), by_stage[None])
        else:
            tables = {stage: states for stage, states in by_stage.items() if stage is not None}
            _check_stages(sorted(tables), horizon)
    last = max(tables)
    return [_Stage(number, tables[number], number == last) for number in sorted(tables)]


def _checked_horizon(horizon: float | None, rows: list[Row]) -> int:
    if horizon is None and any(row.next for row in rows):
        cause = "The table has no stage column, and the file has no horizon."
        raise InputError(cause, "Add horizon: K to repeat the table K times.")
    if horizon is not None and not (horizon >= 1 and horizon.is_integer()):
        raise InputError("The horizon must be a whole number of stages.", "Give 1 or more.")
    horizon = horizon or 1
    limits.enforce(horizon, limits.HORIZON, "stages", "Use longer cycles.")
    branches = horizon * (len(rows) + len({(row.state, row.action) for row in rows}))
    _limit_branches(branches)
    return int(horizon)


def _limit_branches(count: float) -> None:
    limits.enforce(count, limits.BRANCHES, "branches", "Use fewer stages or states.")


def _check_stages(numbers: list[int], horizon: float | None) -> None:
    for before, after in pairwise(numbers):
        if after != before + 1:
            cause = f"The table has stages {before} and {after}, and none between them."
            raise InputError(cause, "Number the stages without gaps.")
    if horizon not in (None, len(numbers)):
        cause = f"The horizon differs from the table's {len(numbers)} stages."
        raise InputError(cause, "Remove horizon, or the stage column.")


def _add_start(builder: Builder, document: fields.Fields, stage: _Stage) -> dict[str, int]:
    """Add the root, and give the decision node of each first state."""
    start = document.get("start")
    if fields.is_empty(start) and len(stage.states) > 1:
        raise InputError("The first state is not given.", "Add start: STATE, or {STATE: p, ...}.")
    if not isinstance(start, Mapping):
        state = fields.text(document, "start", next(iter(stage.states)))
        _check_start([state], stage)
        return {state: _add_decision(builder, stage.number, state)}
    shares = list(fields.entries(start))
    _check_start((state for state, _, _ in shares), stage)
    in_table = "branch_file" in builder.graph.graph  # lines would point into the wrong file
    line = None if in_table else fields.place_of(document, "start").line
    root = builder.node({"kind": "chance", "name": f"L{stage.number}", "line": line})
    nodes = {}
    for order, (state, p, _) in enumerate(shares):
        nodes[state] = _add_decision(builder, stage.number, state)
        edge = {"label": state, "order": order, "p": amount(p), "line": line}
        builder.branch(root, nodes[state], edge)
    return nodes


def _check_start(states: Iterable[str], stage: _Stage) -> None:
    for state in states:
        if state not in stage.states:
            cause = f"The first stage has no row for the starting state {quoted(state)}."
            raise InputError(cause, nearest(state, stage.states))


def _add_decision(builder: Builder, stage: int, state: str, line: int | None = None) -> int:
    node = {"kind": "decision", "name": f"A{stage}", "stage": stage, "state": state, "line": line}
    return builder.node(node)


def _add_stage(builder: Builder, stage: _Stage, nodes: dict[str, int]) -> dict[str, int]:
    """Add each state's actions and what follows them, and give the next stage's decisions."""
    following: dict[str, int] = {}
    chance = {"kind": "chance", "name": f"L{stage.number + 1}", "stage": stage.number}
    for state, node in nodes.items():
        for order, (action, rows) in enumerate(stage.states.get(state, {}).items()):
            edge: Attributes = {"label": action, "order": order, "line": rows[0].place.line}
            if order == 0:
                builder.graph.nodes[node]["line"] = edge["line"]
            if len(rows) == 1 and rows[0].edge["p"] == 1 and (stage.is_last or not rows[0].next):
                edge = {key: v for key, v in _copy(rows[0]).items() if key != "p"} | edge
                builder.branch(node, builder.node({"kind": "terminal"}), edge)
                continue
            drawn = builder.node({**chance, "state": state, "taken": action, "line": edge["line"]})
            builder.branch(node, drawn, edge)
            _add_outcomes(builder, drawn, rows, stage, following)
    return following


def _add_outcomes(
    builder: Builder, node: int, rows: list[Row], stage: _Stage, following: dict[str, int]
) -> None:
    for order, row in enumerate(rows):
        if stage.is_last or not row.next:
            child = builder.node({"kind": "terminal"})
        elif (child := following.get(row.next, -1)) < 0:
            child = _add_decision(builder, stage.number + 1, row.next, row.place.line)
            following[row.next] = child
        edge = _copy(row)
        edge["order"] = order
        builder.branch(node, child, edge)


class _Holder:
    pass


def _compact(edge: Attributes) -> Attributes:
    """The dicts of one class's instances share their keys, so each copy is a third smaller."""
    holder = _Holder()
    for key, value in edge.items():
        setattr(holder, key, value)
    return vars(holder)


def _copy(row: Row) -> Attributes:
    """A row's edge, sharing nothing with its copies at other stages."""
    edge = row.edge.copy()
    if type(edge.get("reward")) is dict:
        edge["reward"] = edge["reward"].copy()
    return edge
