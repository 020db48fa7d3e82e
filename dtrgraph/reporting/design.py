"""How a user makes a report their own: title block, logo, paper and templates."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dtrgraph.formats.files import PathLike, read_input
from dtrgraph.model.errors import InputError, Place, nearest
from dtrgraph.model.wording import quoted

PAPERS = {"a4": (595.3, 841.9), "letter": (612.0, 792.0)}  # in points

_LOGO_BYTES = 2_000_000
_SIGNATURES = {"png": rb"\A\x89PNG", "jpeg": rb"\A\xff\xd8\xff", "svg+xml": rb"<svg[\s>]"}


@dataclass(frozen=True)
class Logo:
    path: Path
    media_type: str
    data: bytes


def read_logo(path: PathLike) -> Logo:
    file = read_input(path, _LOGO_BYTES)
    for kind, signature in _SIGNATURES.items():
        if re.search(signature, file.data):
            return Logo(file.path, f"image/{kind}", file.data)
    raise InputError("The logo is not a picture.", "Give a PNG, JPEG or SVG.", Place(file.name))


@dataclass(frozen=True)
class Design:
    title: str = ""  # in place of the file's own
    fields: Mapping[str, str] = field(default_factory=dict)  # such as "Prepared by", or a date
    logo: Logo | None = None
    templates: Path | None = None  # its files replace the built-in ones of the same name
    paper: str = "a4"

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            cause = f"There is no paper size {quoted(self.paper)}."
            raise InputError(cause, nearest(self.paper, PAPERS))

    @property
    def files(self) -> list[Path]:
        """The user's files that shape the report."""
        own = sorted(self.templates.rglob("*.j2")) if self.templates else []
        return [*own, *([self.logo.path] if self.logo else [])]
