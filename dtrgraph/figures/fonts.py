"""The one font, DejaVu Sans, which matplotlib carries. Text is measured and drawn with it."""

from __future__ import annotations

import functools
import importlib.util
import re
import unicodedata
from pathlib import Path

from fontTools.ttLib import TTFont

FAMILY = "DejaVu Sans"

_matplotlib = importlib.util.find_spec("matplotlib")  # importing it would take half a second
assert _matplotlib and _matplotlib.origin
_FOLDER = Path(_matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
FONT_FILES = [
    _FOLDER / f"DejaVuSans{face}.ttf" for face in ("", "-Bold", "-Oblique", "-BoldOblique")
]

_WORDS = re.compile(r"[^ _/-]*[ _/-]+|[^ _/-]+")


@functools.cache
def face(bold: bool) -> TTFont:
    return TTFont(FONT_FILES[bold], lazy=True)


@functools.cache
def glyph_names(bold: bool) -> dict[int, str]:
    """The glyph of each code point that the font has."""
    return dict(face(bold).getBestCmap())


def lacking(text: str) -> set[str]:
    """The visible characters that the font cannot draw."""
    unknown = (char for char in set(text) if ord(char) not in glyph_names(False))
    return {char for char in unknown if not _is_invisible(char)}


def text_width(text: str, size: float, bold: bool = False) -> float:
    """The width of one line, in the unit of `size`."""
    return size * _ems(text, bold)


def wrap(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Lines no wider than `width`. A word is broken only if it is wider than a line.

    >>> wrap("watch and wait", 50, 9)
    ['watch and', 'wait']
    """
    if text_width(text, size, bold) <= width:
        return [text]
    lines = [""]
    for word in _WORDS.findall(text):
        for piece in [word] if text_width(word.rstrip(), size, bold) <= width else word:
            if lines[-1] and text_width((lines[-1] + piece).rstrip(), size, bold) > width:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines if line.strip()]


@functools.lru_cache(maxsize=50_000)
def _ems(text: str, bold: bool) -> float:
    return sum(_advance(char, bold) for char in text)


@functools.cache
def _advance(char: str, bold: bool) -> float:
    if name := glyph_names(bold).get(ord(char)):
        return float(face(bold)["hmtx"][name][0] / face(bold)["head"].unitsPerEm)
    if _is_invisible(char):
        return 0.0
    # Another font will draw it: an ideograph takes one em, and an emoji a little more.
    return 1.3 if unicodedata.category(char) == "So" else 1.0


def _is_invisible(char: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(char, "")
    return is_selector or unicodedata.category(char) in ("Cc", "Cf", "Zl", "Zp")
