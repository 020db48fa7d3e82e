from __future__ import annotations

import os
from importlib import resources
from pathlib import Path

from dtrgraph.formats.files import PathLike, output_format, write_output
from dtrgraph.model.errors import InputError, Place


def new(path: PathLike = "model.yaml") -> Path:
    """Write a commented starter model, which audits clean. No file is ever replaced."""
    output_format(path, ("yaml", "yml"))
    if os.path.lexists(path):
        raise InputError("This file exists already.", "Give another name.", Place(str(path)))
    return write_output(path, (resources.files("dtrgraph.templates") / "starter.yaml").read_bytes())
