"""Any supported input to a model. This is the one place that picks the format."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import networkx as nx

from dtrgraph.formats.files import Input, PathLike, read_input
from dtrgraph.formats.imported import choose_tree
from dtrgraph.formats.json_text import parse_json
from dtrgraph.formats.source import SourceFile, add_declarations
from dtrgraph.formats.transitions import read_transitions
from dtrgraph.formats.tree import read_tree
from dtrgraph.formats.undrawn import settle_undrawn
from dtrgraph.formats.yaml_text import parse_yaml
from dtrgraph.model import fields, schema
from dtrgraph.model.builder import collector_paused
from dtrgraph.model.declarations import TABLE_KEYS
from dtrgraph.model.errors import InputError, Place, at
from dtrgraph.model.wording import listing, quoted

_BODIES = ("tree", "transitions", "stages", "source")
_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_DATA = (".parquet", ".dta", ".sav", ".sas7bdat", ".xpt")


@dataclass(frozen=True)
class _Request:
    """What the caller asks for beside the file."""

    overrides: Mapping[str, Any]
    data: Any = None
    tree: str | None = None
    declared: fields.Fields | None = None  # the `source` file that named this one


def load(
    source: PathLike | fields.Fields,
    *,
    overrides: Mapping[str, Any] | None = None,
    data: Any = None,
    tree: str | int | None = None,
) -> Any:
    """A graph or a study, from a file or from a dict with a file's keys."""
    request = _Request(overrides or {}, data, None if tree is None else str(tree))
    with collector_paused():
        if isinstance(source, Mapping):
            return _finished(_read_document(copy.deepcopy(source), Path(), {}, request), request)
        return _finished(_read_file(read_input(source), request), request)


def load_input(file: Input, *, overrides: Mapping[str, Any] | None = None, data: Any = None) -> Any:
    """As `load`, for bytes in hand. Files that they name are looked for beside their path."""
    request = _Request(overrides or {}, data)
    return _finished(_read_file(file, request), request)


def _finished(problem: Any, request: _Request) -> Any:
    if isinstance(problem, nx.DiGraph):
        settle_undrawn(problem, request.overrides)
        if request.overrides:
            problem.graph["overrides"] = dict(request.overrides)
        if request.data is not None:
            problem.graph["data"] = request.data
    return problem


def _read_file(file: Input, request: _Request) -> Any:
    suffix = file.path.suffix.lower()
    with at(Place(file.name)):
        if suffix in _DATA:
            raise InputError("This file holds data, not a model.", "Name it in a study file.")
        if suffix in _SHEETS:
            from dtrgraph.formats.sheets import read_sheets

            graph = read_sheets(file, request.tree, request.declared or {})
        elif suffix in (".amua", ".xml"):
            from dtrgraph.formats.peers.amua import read_amua

            choose_tree([""], request.tree)
            graph = read_amua(file.text(), file.name)
        else:
            parse = parse_json if suffix == ".json" else parse_yaml
            document = fields.as_mapping(parse(file.text(), file.name), "A model file")
            if "SilverDecisions" not in document:
                return _read_document(document, file.path.parent, file.hashes, request)
            from dtrgraph.formats.peers.silver import read_silver

            graph = read_silver(document, request.tree)
    graph.graph.update(file=file.name, inputs=file.hashes)
    return graph


def _read_document(
    document: fields.Fields, folder: Path, hashes: dict[str, str], request: _Request
) -> Any:
    _check_version(document)
    body = _body_key(document)
    if body in ("stages", "source") and request.declared is not None:
        what = "a study" if body == "stages" else "a file with source"
        raise InputError(f"This is {what}, which source cannot name.", "Use this file itself.")
    if body != "source":
        choose_tree([""], request.tree)
    if body == "stages":
        from dtrgraph.formats.stages import read_study

        return read_study(document, folder, hashes, request.overrides, request.data)
    if body == "source":
        graph = _read_source(document, folder, request)
    elif body == "tree":
        graph = read_tree(document)
    else:
        graph = read_transitions(document, folder, request.overrides)
    graph.graph["inputs"] = hashes | graph.graph.get("inputs", {})
    for key in TABLE_KEYS:
        if path := fields.text(document, key):
            graph.graph[key] = str(folder / path)
    return graph


def _read_source(document: fields.Fields, folder: Path, request: _Request) -> Any:
    fields.check_keys(document, schema.keys(SourceFile), required=["source"])
    tree = request.tree or fields.text(document, "pick") or None
    file = read_input(folder / fields.text(document, "source"))
    graph = _read_file(file, replace(request, tree=tree, declared=document))
    add_declarations(graph, document)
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
