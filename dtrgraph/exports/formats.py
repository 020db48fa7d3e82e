"""The formats that a model can be written in. This is the one place that picks among them."""

from __future__ import annotations

import json
import os
from pathlib import Path

from dtrgraph.checks.subject import Subject
from dtrgraph.exports.document import to_document
from dtrgraph.exports.networks import to_graphml, to_node_link
from dtrgraph.exports.yaml_file import to_yaml
from dtrgraph.formats.files import PathLike, output_format
from dtrgraph.model.builder import collector_paused
from dtrgraph.model.declarations import TABLE_KEYS
from dtrgraph.model.errors import InputError, nearest
from dtrgraph.model.wording import quoted

SUFFIXES = {
    "yaml": ".yaml",
    "silverdecisions": ".silver.json",
    "node-link": ".node-link.json",
    "json": ".json",
    "xlsx": ".xlsx",
    "graphml": ".graphml",
}
NEED_A_SOUND_MODEL = ("silverdecisions", "xlsx")


def format_of(path: PathLike, asked: str | None) -> str:
    if asked is None:
        output_format(path, ["yaml", "yml", "json", "xlsx", "graphml"])
        name = Path(path).name.lower()
        return next((kind for kind, suffix in SUFFIXES.items() if name.endswith(suffix)), "yaml")
    if asked not in SUFFIXES:
        raise InputError(f"There is no format called {quoted(asked)}.", nearest(asked, SUFFIXES))
    return asked


def export(subject: Subject, kind: str, folder: Path) -> str | bytes:
    """The content of a file that will be in `folder`.

    The formats that show a value get hidden variables in timeline order.
    """
    with collector_paused():
        if kind == "xlsx":
            from dtrgraph.exports.workbook import to_workbook

            return to_workbook(subject.checked_solution())
        if kind == "silverdecisions":
            from dtrgraph.exports.silver import to_silver

            return to_silver(subject.checked_solution().model)
        if kind in ("graphml", "node-link"):
            return (to_graphml if kind == "graphml" else to_node_link)(subject.model)
        document = to_document(subject.model)
        for key in TABLE_KEYS:
            if isinstance(path := subject.graph.graph.get(key), str | os.PathLike):
                document[key] = Path(os.path.relpath(path, folder)).as_posix()
        if kind == "yaml":
            return to_yaml(document)
        return json.dumps(document, ensure_ascii=False, indent=2) + "\n"
