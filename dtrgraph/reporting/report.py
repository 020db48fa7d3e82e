"""The one report object, and the files that it is saved as."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from dtrgraph.checks.findings import Audit
from dtrgraph.formats.files import PathLike, output_format, write_output
from dtrgraph.reporting.document import Document
from dtrgraph.reporting.html import render_html
from dtrgraph.reporting.pdf import render_pdf

FORMATS = ("html", "pdf")


@dataclass(frozen=True, repr=False)
class Report:
    """An audit report. Its HTML and its PDF have the same content."""

    document: Document
    audit: Audit
    inputs: Sequence[PathLike]  # the files that it was made from

    def __repr__(self) -> str:
        return f"Report({self.document.title!r})"

    def html(self) -> str:
        """One page that loads nothing."""
        return render_html(self.document)

    def pdf(self) -> bytes:
        return render_pdf(self.document)

    def _repr_html_(self) -> str:
        """A frame keeps the report's styles and ids apart from a notebook's."""
        look = "width: 100%; height: 80vh; border: 1px solid #ccc"
        return f'<iframe title="Report" style="{look}" srcdoc="{escape(self.html())}"></iframe>'

    def save(self, *paths: PathLike) -> list[Path]:
        """Write the report to each path, in the format that its suffix names."""
        formats = [output_format(path, FORMATS) for path in paths]
        content = {each: self.html() if each == "html" else self.pdf() for each in set(formats)}
        pairs = zip(paths, formats, strict=True)
        return [write_output(path, content[each], self.inputs) for path, each in pairs]
