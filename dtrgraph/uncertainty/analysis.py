"""What every analysis gives: rows, which make a DataFrame, and a sentence on what they show."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from dtrgraph.model.wording import number

if TYPE_CHECKING:
    import pandas as pd

Row = dict[str, Any]


class Analysis:
    """Rows are plain values, so that the audit, the command and reports need no pandas."""

    columns: Sequence[str] = ()  # for a table that may have no rows

    @property
    def rows(self) -> list[Row]:
        raise NotImplementedError

    @property
    def sentence(self) -> str:
        raise NotImplementedError

    @property
    def table(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows, columns=list(self.columns) or None)

    def to_json(self) -> Any:
        """What `--format json` gives."""
        return self.rows

    def __repr__(self) -> str:
        return f"{type(self).__name__}: {self.sentence}"


def with_error(value: float, error: float) -> str:
    """An estimate and its standard error, to the decimals that the error leaves.

    >>> with_error(28276.31, 8.24), with_error(0.0314, 0.57), with_error(5, 0)
    ('28,276.3 ± 8.2', '0.03 ± 0.57', '5')
    """
    if not error > 1e-9 * abs(value):
        return number(value)
    decimals = 1 - math.floor(math.log10(error))
    return f"{number(round(value, decimals), 12)} ± {number(error, 2)}"
