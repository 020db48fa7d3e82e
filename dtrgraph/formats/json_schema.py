"""The JSON Schema of the file format, from the definitions that the readers use."""

from __future__ import annotations

from typing import Any

import msgspec

from dtrgraph.formats.source import SourceFile
from dtrgraph.model import schema
from dtrgraph.model.study_schema import StudyFile

_FILES = (schema.TreeFile, schema.TransitionsFile, StudyFile, SourceFile)


def json_schema() -> dict[str, Any]:
    kinds, definitions = msgspec.json.schema_components(_FILES)
    for definition in definitions.values():
        definition["additionalProperties"] = False
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A dtrgraph model or study",
        "anyOf": list(kinds),
        "$defs": definitions,
    }
