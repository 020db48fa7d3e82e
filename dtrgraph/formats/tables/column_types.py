"""Telling numbers, labels and dates apart, a column at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from dtrgraph.formats.tables.columns import Columns
from dtrgraph.formats.tables.dates import day_comes_first, is_serial, read_date
from dtrgraph.formats.tables.grid import BLANKS, tidy
from dtrgraph.formats.tables.numerals import Numerals, is_number
from dtrgraph.model.errors import InputError

MISSING = ("", ".", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "<NA>", "NaT")
"""What stands for a missing value among numbers or dates. Among labels, these are labels."""

_CODE = r"^(?:0[0-9]+|[0-9]{16,})$"  # digits that would not survive as a number
_TRUTH = {"true": "1", "false": "0"}
_SAMPLE = 500


def typed_frame(columns: Columns, text: Collection[str], dates: Collection[str]) -> pd.DataFrame:
    """The frame of these columns, of which some are known to be text or dates."""
    typer = _Typer(columns, text, dates)
    readers = dict.fromkeys(dates, typer.dates) | dict.fromkeys(text, typer.text)
    read = {name: readers.get(name, typer.any)(name) for name in columns.arrays}
    return pd.DataFrame(read, index=pd.Index(columns.lines, name="line"), copy=False)


class _Typer:
    def __init__(self, columns: Columns, text: Collection[str], dates: Collection[str]) -> None:
        self.columns = columns
        texts = {name: cells for name, cells in columns.arrays.items() if _is_text(cells)}
        self.samples = {name: _distinct(cells[:_SAMPLE]) for name, cells in texts.items()}
        others = [self.samples[name] for name in texts if name not in text and name not in dates]
        self.numerals = Numerals.of(columns.grid, (cell for sample in others for cell in sample))
        spelt = [cell for name in texts if name in dates for cell in _distinct(texts[name])]
        self.day_first = day_comes_first(spelt)
        self.has_calendar = any(cell not in MISSING and not is_number(cell) for cell in spelt)

    def text(self, name: str) -> Any:
        cells = self.columns.arrays[name]
        cells = pc.utf8_trim(cells.cast(pa.string()), BLANKS)
        if not pc.all(pc.string_is_ascii(cells)).as_py():
            return self._labels(*_factorized(cells))
        # A million ids are all distinct, so they must not pass through Python one by one.
        blank = pc.is_in(cells, pa.array(self.columns.blanks))
        cells = pc.if_else(blank, None, cells)
        if len(self.samples.get(name, ())) == _SAMPLE:  # as a category, ids would only cost time
            return pd.array(cells, pd.StringDtype("pyarrow", np.nan))
        codes, labels = _encoded(cells)
        return pd.Categorical.from_codes(codes, pd.Index(labels.to_pandas()), validate=False)

    def dates(self, name: str) -> Any:
        cells = self.columns.arrays[name]
        if not _is_text(cells):
            return _native(cells)
        codes, distinct = _factorized(cells)
        present = [cell for cell in distinct if cell not in MISSING]
        packed = all(re.fullmatch("(19|20)[0-9]{6}", cell) for cell in present)
        serials = self.has_calendar and all(map(is_serial, present))
        if all(map(is_number, present)) and not (packed or serials):
            return self.any(name)
        own = day_comes_first(present)
        order = self.day_first if own is None else own
        read = self._each(name, codes, distinct, lambda cell: read_date(cell, order))
        return np.array([*read, None], "datetime64[us]")[codes]

    def any(self, name: str) -> Any:
        cells = self.columns.arrays[name]
        if not _is_text(cells):
            return _native(cells)
        numbers = _plain_numbers(cells, self.numerals.within(self.samples[name]))
        return self._cell_by_cell(name) if numbers is None else numbers

    def _cell_by_cell(self, name: str) -> Any:
        codes, distinct = _factorized(self.columns.arrays[name])
        present = [cell for cell in distinct if cell not in MISSING]
        if present and all(cell.lower() in _TRUTH for cell in present):
            spelt = [_TRUTH.get(cell.lower()) for cell in distinct]
        else:
            spelt = self._each(name, codes, distinct, self.numerals.within(distinct).respell)
        all_numbers = sum(each is not None for each in spelt) == len(present)
        if all_numbers and not any(re.match(_CODE, cell) for cell in present):
            return np.array([*map(_value, spelt), np.nan])[codes]
        counts = np.bincount(codes[codes >= 0], minlength=len(distinct))
        numbers = counts[[each is not None for each in spelt]].sum()
        words = counts[
            [s is None and c not in MISSING for s, c in zip(spelt, distinct, strict=True)]
        ].sum()
        if numbers > words:  # numbers with some text among them, which the audit will report
            distinct = [
                "" if cell in MISSING else cell if each is None else _without_percent(each)
                for cell, each in zip(distinct, spelt, strict=True)
            ]
        return self._labels(codes, distinct)

    def _each(
        self, name: str, codes: np.ndarray, distinct: list[str], read: Callable[[str], Any]
    ) -> list[Any]:
        """Read each distinct cell, and place an error at the first row that has it."""
        results = []
        for code, cell in enumerate(distinct):
            try:
                results.append(None if cell in MISSING else read(cell))
            except InputError as error:
                line = int(self.columns.lines[np.argmax(codes == code)])
                error.cause = f"In the column {name}, {error.cause}"
                raise error.locate(
                    self.columns.grid.place(line, self.columns.positions[name])
                ) from None
        return results

    def _labels(self, codes: np.ndarray, distinct: list[str]) -> Any:
        """Cells that differed only in their spaces become one label."""
        kept = [None if cell in self.columns.blanks else cell for cell in distinct]
        merged, labels = pd.factorize(np.array([*kept, None], object))
        return pd.Categorical.from_codes(merged[codes], labels, validate=False)


def _is_text(cells: Any) -> bool:
    return bool(pa.types.is_string(cells.type))


def _distinct(cells: Any) -> list[str]:
    return [tidy(cell) for cell in cells.unique().drop_null().to_pylist()]


def _encoded(cells: Any) -> tuple[np.ndarray, Any]:
    """Each row's position among the distinct cells, or -1 where it is empty, and those cells."""
    whole = cells.combine_chunks() if isinstance(cells, pa.ChunkedArray) else cells
    encoded = whole.dictionary_encode()
    return encoded.indices.fill_null(-1).to_numpy(), encoded.dictionary


def _factorized(cells: Any) -> tuple[np.ndarray, list[str]]:
    codes, distinct = _encoded(cells)
    return codes, [tidy(cell) for cell in distinct.to_pylist()]


def _native(cells: Any) -> Any:
    if pa.types.is_timestamp(cells.type):
        return cells.to_numpy(zero_copy_only=False)
    return cells.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False, writable=True)


def _plain_numbers(cells: Any, numerals: Numerals) -> np.ndarray | None:
    """A whole column at once, if it has nothing but bare numbers and missing values."""
    if not numerals.point_is_decimal:
        if pc.any(pc.match_substring(cells, ".")).as_py():
            return None
        if numerals.marks == {","}:
            cells = pc.replace_substring(cells, ",", ".")
    numbers = _cast(cells)
    if numbers is None:
        cells = pc.ascii_trim_whitespace(cells)
        numbers = _cast(pc.if_else(pc.is_in(cells, pa.array(MISSING)), None, cells))
    if numbers is None:
        return None
    whole = not np.any(np.floor(numbers[:_SAMPLE]) < numbers[:_SAMPLE])
    has_codes = whole and pc.any(pc.match_substring_regex(cells.unique(), _CODE)).as_py()
    return None if has_codes else numbers


def _cast(cells: Any) -> np.ndarray | None:
    try:
        cells[:_SAMPLE].cast(pa.float64())  # a cast that fails is slow, so fail on a few
        return np.require(cells.cast(pa.float64()).to_numpy(zero_copy_only=False), requirements="W")
    except pa.ArrowInvalid:
        return None


def _value(spelt: str | None) -> float:
    return np.nan if spelt is None else float(_without_percent(spelt))


def _without_percent(spelt: str) -> str:
    return repr(float(Decimal(spelt[:-1]).scaleb(-2))) if spelt.endswith("%") else spelt
