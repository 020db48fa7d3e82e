"""The review file that the HTML report saves."""

from __future__ import annotations

from typing import Any

import msgspec

from dtrgraph.formats.files import PathLike, read_input
from dtrgraph.formats.json_text import parse_json
from dtrgraph.model import fields, limits
from dtrgraph.model.errors import InputError, Place, at
from dtrgraph.model.review import FiledReview, Review
from dtrgraph.model.wording import quoted

_VERSION = "dtrgraph_review"
_REMEDY = 'Give the file that "Save review file" wrote in the HTML report.'


def read_review(path: PathLike) -> FiledReview:
    source = read_input(path, limits.REVIEW_FILE_BYTES)
    with at(Place(source.name)):
        document = parse_json(source.text(), source.name)
        if not isinstance(document, dict) or _VERSION not in document:
            raise InputError("This is not a review file.", _REMEDY)
        return FiledReview(_convert(document), source.name, source.sha256)


def _convert(document: dict[str, Any]) -> Review:
    if (version := fields.text(document, _VERSION)) != "1":
        cause = f"This review has format version {quoted(version)}."
        raise InputError(cause, "This dtrgraph reads version 1: upgrade it.")
    try:
        return msgspec.convert({**document, _VERSION: 1}, Review)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"The review is damaged: {error}.", _REMEDY) from None
