"""Any supported input to a model. This is the one place that picks the format."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dtrgraph.formats.files import Input, PathLike, read_input
from dtrgraph.formats.json_text import parse_json
from dtrgraph.formats.transitions import read_transitions
from dtrgraph.formats.tree import read_tree
from dtrgraph.formats.yaml_text import parse_yaml
from dtrgraph.model import fields, schema
from dtrgraph.model.builder import collector_paused
from dtrgraph.model.errors import InputError, Place, at
from dtrgraph.model.wording import listing, quoted

_BODIES = ("tree", "transitions", "stages", "source")


def load(
    source: PathLike | fields.Fields,
    *,
    overrides: Mapping[str, Any] | None = None,
    data: Any = None,
) -> Any:
    """A graph or a study, from a file or from a dict with a file's keys."""
    with collector_paused():
        if isinstance(source, Mapping):
            return _read_document(copy.deepcopy(source), Path(), {}, overrides or {}, data)
        return load_input(read_input(source), overrides=overrides, data=data)


def load_input(file: Input, *, overrides: Mapping[str, Any] | None = None, data: Any = None) -> Any:
    """As `load`, for bytes in hand. Files that they name are looked for beside their path."""
    with at(Place(file.name)):
        parse = parse_json if file.path.suffix.lower() == ".json" else parse_yaml
        document = fields.as_mapping(parse(file.text(), file.name), "A model file")
        return _read_document(document, file.path.parent, file.hashes, overrides or {}, data)


def _read_document(
    document: fields.Fields,
    folder: Path,
    hashes: dict[str, str],
    overrides: Mapping[str, Any],
    data: Any,
) -> Any:
    _check_version(document)
    body = _body_key(document)
    if body == "stages":
        from dtrgraph.formats.stages import read_study

        return read_study(document, folder, hashes, overrides, data)
    if data is not None:
        raise InputError("Only a study takes data.", "Leave data out, or give a file with stages.")
    graph = read_tree(document) if body == "tree" else read_transitions(document, folder, overrides)
    graph.graph["inputs"] = hashes | graph.graph.get("inputs", {})
    if overrides:
        graph.graph["overrides"] = dict(overrides)
    return graph


def _check_version(document: fields.Fields) -> None:
    version = fields.text(document, "dtrgraph", str(schema.FORMAT_VERSION))
    if version not in (str(schema.FORMAT_VERSION), f"{schema.FORMAT_VERSION}.0"):
        raise InputError(
            f"This file has format version {quoted(version)}.",
            f"This dtrgraph reads version {schema.FORMAT_VERSION}: upgrade it, or mend the line.",
            fields.place_of(document, "dtrgraph"),
        )


def _body_key(document: fields.Fields) -> str:
    present = [key for key in _BODIES if key in document]
    if not present:
        known = {
            *_BODIES,
            "data",
            *schema.keys(schema.TreeFile),
            *schema.keys(schema.TransitionsFile),
        }
        fields.check_keys(document, sorted(known))
    if len(present) != 1:
        raise InputError(
            f"The file has {listing(present) or 'no model in it'}.",
            f"It needs exactly one of {listing(_BODIES, 'or')}. `dtrgraph new` writes an example.",
            fields.place_of(document, present[-1] if present else None),
        )
    return present[0]
