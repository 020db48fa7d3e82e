"""The one table reader."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dtrgraph.formats.files import PathLike, read_input
from dtrgraph.model.errors import Place


@dataclass(frozen=True)
class Table:
    file: str
    hashes: dict[str, str]
    rows: list[tuple[dict[str, str], int]]

    def records(self) -> Iterator[tuple[dict[str, str], Place]]:
        """Each row's cells as text, by column, with the row's place."""
        return ((cells, Place(self.file, line)) for cells, line in self.rows)


def read_table(path: PathLike, required: Sequence[str], optional: Sequence[str] = ()) -> Table:
    source = read_input(path)
    reader = csv.DictReader(io.StringIO(source.text()))
    return Table(source.name, source.hashes, [(row, reader.line_num) for row in reader])
