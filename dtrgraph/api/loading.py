from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from dtrgraph.formats import loading
from dtrgraph.formats.files import PathLike


def load(
    source: PathLike | Mapping[str, Any], *, set: Mapping[str, Any] | None = None, data: Any = None
) -> Any:
    """Read a model as a networkx MultiDiGraph, or a study, from a file or a dict of its keys.

    `set` overrides parameters. `data` is a DataFrame or a path that replaces a study's own.
    """
    return loading.load(source, overrides=set, data=data)
