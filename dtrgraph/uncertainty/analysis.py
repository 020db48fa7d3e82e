"""What every analysis gives: rows, which make a DataFrame, and a sentence on what they show."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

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
