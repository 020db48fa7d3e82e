"""Files whose columns have types of their own: Parquet, Stata, SPSS and SAS."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, Any

from dtrgraph.formats.files import Input
from dtrgraph.formats.tables.grid import Grid, tidy
from dtrgraph.formats.tables.workbooks import cell_text
from dtrgraph.model.errors import InputError, Place

if TYPE_CHECKING:
    import pandas as pd

_KINDS = {
    ".parquet": "Parquet",
    ".pq": "Parquet",
    ".dta": "Stata",
    ".sav": "SPSS",
    ".zsav": "SPSS",
    ".por": "SPSS",
    ".sas7bdat": "SAS",
    ".xpt": "SAS",
}


def is_typed_file(file: Input) -> bool:
    return file.path.suffix.lower() in _KINDS


def read_typed(file: Input) -> pd.DataFrame:
    """The whole file. Where values have labels, the labels stand for them."""
    suffix = file.path.suffix.lower()
    read = {"Parquet": _parquet, "Stata": _stata}.get(_KINDS[suffix], _through_readstat)
    try:
        frame = read(file)
    except InputError:
        raise
    except Exception as error:  # each library has many ways to say that a file is damaged
        cause = f"This is not a readable {_KINDS[suffix]} file: {error}"
        raise InputError(cause, "Export it again, or as CSV.", Place(file.name)) from None
    return frame.rename(columns=lambda name: tidy(str(name)))


def typed_grid(file: Input) -> Grid:
    """The file as text, with its rows numbered from 1."""
    frame = read_typed(file)
    cells = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    rows = [list(frame.columns), *([cell_text(cell) for cell in row] for row in cells)]
    return Grid(file.name, rows, range(len(rows)))


def _parquet(file: Input) -> pd.DataFrame:
    import pandas as pd

    frame = pd.read_parquet(io.BytesIO(file.data))
    return frame.reset_index(drop=not any(frame.index.names))


def _stata(file: Input) -> pd.DataFrame:
    import pandas as pd

    return pd.read_stata(io.BytesIO(file.data), order_categoricals=False)


def _through_readstat(file: Input) -> Any:
    suffix = file.path.suffix.lower()
    try:
        import pyreadstat
    except ImportError:
        cause = f"Reading {_KINDS[suffix]} files needs pyreadstat."
        remedy = 'Install it with: pip install "dtrgraph[stats-files]"'
        raise InputError(cause, remedy, Place(file.name)) from None
    if _KINDS[suffix] == "SAS":
        read = pyreadstat.read_xport if suffix == ".xpt" else pyreadstat.read_sas7bdat
        return read(file.name)[0]
    labelled = pyreadstat.read_por if suffix == ".por" else pyreadstat.read_sav
    return labelled(file.name, apply_value_formats=True, formats_as_category=False)[0]
