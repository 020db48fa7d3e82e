"""What both layouts share: the names of columns, and how their cells become a branch's numbers."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from dtrgraph.formats.tables.header import loose
from dtrgraph.formats.tables.texts import Table
from dtrgraph.model.builder import Attributes
from dtrgraph.model.errors import InputError, Place
from dtrgraph.model.values import amount, figure
from dtrgraph.model.wording import quoted

SPELLINGS = {
    "p": ("p", "prob", "probability", "probabilities"),
    "claim": ("claim", "ev", "emv", "expected value", "rollback"),
    "total": ("total", "path total"),
    "note": ("note", "notes", "comment", "comments", "remark", "remarks", "description"),
    "source": ("source", "reference"),
}
NOTHING = ("", "-", "–", "—")


def roles_in(
    header: Sequence[str], spellings: Mapping[str, Collection[str]], place: Place
) -> dict[str, str]:
    """The name of the column that plays each role."""
    roles: dict[str, str] = {}
    for name in header:
        role = next((role for role, known in spellings.items() if loose(name) in known), None)
        if role and roles.setdefault(role, name) != name:
            cause = f"The columns {quoted(roles[role])} and {quoted(name)} mean the same."
            raise InputError(cause, "Remove one, or begin its name with #.", place)
    return roles


def reward_name(header: str, declared: Iterable[str]) -> str:
    """A column's reward, spelt as the declarations spell it."""
    name = header.partition(":")[2].strip() if loose(header).startswith("reward:") else header
    known = [*declared, "reward"]
    return name if name in known else next((k for k in known if loose(k) == loose(name)), name)


def located(table: Table, line: int, column: str | None) -> Attributes:
    place = table.place(line, column)
    return {"line": line, "cell": place.cell} if place.cell else {"line": line}


def put_cell(edge: Attributes, role: str, cell: str, place: Place) -> None:
    """Give a branch a cell. A role that is `reward:` and a name is that reward."""
    if role in ("note", "source"):
        edge[role] = cell
    elif cell.startswith("#") and cell != "#":
        raise InputError(f"This cell shows the error {quoted(cell)}.", "Mend its formula.", place)
    elif role == "p":
        edge["p"] = "rest" if cell.lower() in ("rest", "#") else amount(cell)
    elif role in ("claim", "total"):
        edge[role] = figure(cell)
    else:
        edge.setdefault("reward", {})[role.removeprefix("reward:")] = amount(cell)
