from __future__ import annotations

import os
from importlib import resources
from pathlib import Path

from dtrgraph.formats.files import PathLike, output_format, write_output
from dtrgraph.model.errors import InputError, Place


def new(path: PathLike | None = None, *, data: PathLike | None = None) -> Path:
    """Write a commented starter model, as YAML or as a workbook. No file is ever replaced.

    With a table of patients as `data`, draft a study file from its columns instead.
    """
    path = Path(path or ("study.yaml" if data else "model.yaml"))
    kind = output_format(path, ("yaml", "yml") if data else ("yaml", "yml", "xlsx"))
    if os.path.lexists(path):
        raise InputError("This file exists already.", "Give another name.", Place(str(path)))
    if data:
        from dtrgraph.formats.study_draft import draft_study

        return write_output(path, draft_study(data, beside=path.parent))
    if kind == "xlsx":
        from dtrgraph.formats.sheets import template_workbook

        return write_output(path, template_workbook())
    return write_output(path, (resources.files("dtrgraph.templates") / "starter.yaml").read_bytes())
