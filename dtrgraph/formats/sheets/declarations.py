"""A workbook's Parameters and Settings sheets, which hold what a model file's keys would."""

from __future__ import annotations

from typing import Any

from dtrgraph.formats.imported import Placed
from dtrgraph.formats.sheets.cells import roles_in
from dtrgraph.formats.tables.grid import Grid
from dtrgraph.formats.tables.header import Wanted, find_header, loose
from dtrgraph.formats.tables.texts import Table, table_in
from dtrgraph.formats.yaml_text import parse_yaml
from dtrgraph.model import schema
from dtrgraph.model.declarations import TABLE_KEYS
from dtrgraph.model.errors import InputError, nearest
from dtrgraph.model.wording import quoted

_PARAMETER = {
    "name": ("name", "parameter", "variable"),
    "value": ("value", "base", "base case", "base value"),
    "low": ("low", "lower", "min", "minimum"),
    "high": ("high", "upper", "max", "maximum"),
    "distribution": ("distribution",),
    "source": ("source", "reference"),
    "description": ("description", "note", "notes", "comment"),
    "unit": ("unit", "units"),
}
_SETTING = {"key": ("setting", "key"), "value": ("value",)}
_AS_TYPED = ("title", "description", "tie_margin", "claims", "dtrgraph")
_SETTINGS = [k for k in schema.keys(schema.Declared) if k not in ("parameters", *TABLE_KEYS)]


def has_parameters(grid: Grid) -> bool:
    return loose(grid.sheet or "") in ("parameters", "parameter", "params", "inputs")


def has_settings(grid: Grid) -> bool:
    return loose(grid.sheet or "") == "settings"


def read_parameter_sheet(grid: Grid) -> Placed:
    table, roles = _table(grid, _PARAMETER, ["name", "value"])
    table = table.with_numbers([roles[role] for role in ("value", "low", "high") if role in roles])
    parameters = Placed()
    for cells, row in table.records():
        entry: dict[str, Any] = {role: cells[name] for role, name in roles.items() if cells[name]}
        name, place = entry.pop("name", ""), table.place(row.line or 0, roles["value"])
        if not name or name in parameters:
            cause = (
                f"The parameter {quoted(name)} is listed twice." if name else "A name is missing."
            )
            raise InputError(cause, "Give each row a name of its own.", place)
        if ends := [entry.pop(end) for end in ("low", "high") if end in entry]:
            entry["range"] = ends
        parameters.put(name, entry, place)
    return parameters


def read_settings_sheet(grid: Grid) -> dict[str, Any]:
    """Each value is written as it would be in a model file."""
    table, roles = _table(grid, _SETTING, list(_SETTING))
    settings: dict[str, Any] = {"lines": {}}
    for cells, row in table.records():
        key, value = loose(cells[roles["key"]]).replace(" ", "_"), cells[roles["value"]]
        place = table.place(row.line or 0, roles["value"])
        if key not in _SETTINGS or key in settings:
            cause = f"The setting {quoted(key)} is not known, or is given twice."
            raise InputError(cause, nearest(key, _SETTINGS), place)
        if key == "dtrgraph" and value != str(schema.FORMAT_VERSION):
            cause = f"This workbook has format version {quoted(value)}."
            raise InputError(cause, "Upgrade dtrgraph, or mend the cell.", place)
        if key == "timeline" and not value.startswith(("[", "-")):
            value = f"[{value}]"
        try:
            settings[key] = value if key in _AS_TYPED else _placed(parse_yaml(value, None), place)
        except InputError as error:
            raise InputError(error.cause, error.remedy, place) from None
        settings["lines"][key] = row.line
    return settings


def _placed(value: Any, place: Any) -> Any:
    """The same data, with the cell's place for that of each key."""
    if isinstance(value, list):
        return [_placed(item, place) for item in value]
    if not isinstance(value, dict):
        return value
    placed = Placed()
    for key, item in value.items():
        placed.put(key, _placed(item, place), place)
    return placed


def _table(
    grid: Grid, spellings: dict[str, Any], required: list[str]
) -> tuple[Table, dict[str, str]]:
    start, _ = find_header(grid.rows, [name for names in spellings.values() for name in names])
    roles = roles_in(grid.rows[start], spellings, grid.place(grid.lines[start]))
    roles = {role: role for role in required} | roles
    absent = [role for role in spellings if role not in roles]
    wanted = Wanted(list(roles.values()), absent, "refuse", may_end_in_total=True)
    return table_in(grid, wanted, {}), roles
