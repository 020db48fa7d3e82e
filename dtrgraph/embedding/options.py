"""The options of an embedded block, which are the same in Sphinx and in MkDocs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from dtrgraph.model import fields
from dtrgraph.model.errors import InputError, nearest
from dtrgraph.model.wording import quoted

FLAGS = ("policy", "typed", "numbered", "faulty")
NAMES = ("show", "caption", "alt", "depth", "from", "layout", "most", "set", *FLAGS)
SHOWS = ("diagram", "policy", "audit")


@dataclass(frozen=True)
class Options:
    show: str
    caption: str
    alt: str
    faulty: bool  # the page shows an audit error on purpose
    overrides: dict[str, str]
    view: dict[str, Any]  # as `diagram` takes it


def read_options(typed: fields.Fields) -> Options:
    """Read options that were typed as text."""
    if (show := fields.text(typed, "show", "diagram")) not in SHOWS:
        raise InputError(f"show cannot be {quoted(show)}.", nearest(show, SHOWS))
    flags = {name: fields.flag(typed, name) for name in FLAGS}
    faulty = flags.pop("faulty")
    counts = {name: _count(typed, name) for name in ("depth", "most") if name in typed}
    view = {"start": typed.get("from", ""), "layout": fields.text(typed, "layout", "auto")}
    caption, alt = (" ".join(fields.text(typed, name).split()) for name in ("caption", "alt"))
    return Options(show, caption, alt, faulty, _overrides(typed.get("set")), flags | counts | view)


def _count(typed: fields.Fields, name: str) -> int:
    if not (text := fields.text(typed, name).strip()).isdecimal():
        raise InputError(f"{name} cannot be {quoted(text)}.", "Give a whole number from 1 up.")
    return int(text)


def _overrides(typed: Any) -> dict[str, str]:
    """A mapping, or `name=value` pairs with a semicolon or a new line between them."""
    if isinstance(typed, Mapping) or not typed:
        return dict(typed or {})
    pairs = [pair.partition("=") for pair in str(typed).replace(";", "\n").splitlines() if pair]
    if not all(name.strip() and value.strip() for name, _, value in pairs):
        raise InputError(f"set cannot be {quoted(str(typed))}.", "Write name=value; name=value.")
    return {name.strip(): value.strip() for name, _, value in pairs}
