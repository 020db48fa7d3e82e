"""Trees kept in spreadsheets, with one row for each branch or one for each path."""

from dtrgraph.formats.sheets.reading import read_sheets
from dtrgraph.formats.sheets.template import template_workbook

__all__ = ["read_sheets", "template_workbook"]
