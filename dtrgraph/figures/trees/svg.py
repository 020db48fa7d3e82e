"""A scene as SVG that needs no installed font, no page colour and no style sheet."""

from __future__ import annotations

import base64
import functools
import hashlib
import io
import re
import string
from html import escape

from dtrgraph.figures import fonts, style
from dtrgraph.figures.trees.scene import SMALL, Group, Line, Scene, Symbol, Text

_FALLBACKS = f"'{fonts.FAMILY}', Verdana, sans-serif"
_USUAL = frozenset(string.ascii_letters + string.digits + string.punctuation + " ·–…→")
_UNJOINED = re.compile("[ -\u02ff\u0370-\u052f\u2010-\u2027\u2030-\u22ff]{2,}")


def write_svg(
    scene: Scene, alt: str, prefix: str = "", embed_font: bool = True, css: str = ""
) -> str:
    """Nodes get ids only if there is a `prefix`, so that any two diagrams can share a page."""
    width, height = _n(scene.width), _n(scene.height)
    family, font_faces = _FALLBACKS, ""
    if embed_font:
        used = frozenset("".join(text.text for group in scene.groups for text in group.texts))
        name, font_faces = _embedded_font(used | _USUAL)
        family = f"{name}, {family}"
    named: set[int] = set()
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="dtrgraph" width="{width}pt" '
        f'height="{height}pt" viewBox="0 0 {width} {height}" role="img" aria-label="{escape(alt)}" '
        f'font-family="{family}" font-size="{_n(SMALL)}" font-weight="normal" '
        'style="font-variant-ligatures:none;font-style:normal;direction:ltr;'
        f'letter-spacing:normal;text-rendering:geometricPrecision;{css}">',
        f"<desc>{escape(alt)}</desc>{font_faces}",
        f'<rect width="{width}" height="{height}" rx="4" fill="{style.PAPER}"/>',
    ]
    for group in scene.groups:
        parts.append(f"<g{_identity(group, prefix, named)}>")
        parts += [f"<title>{escape(group.tooltip)}</title>"] if group.tooltip else []
        parts += [*map(_line, group.lines), *map(_symbol, group.symbols)]
        parts += [*(_text(text, embed_font) for text in group.texts), "</g>"]
    return "\n".join([*parts, "</svg>\n"])


def _identity(group: Group, prefix: str, named: set[int]) -> str:
    """A node that a tree draws several times has its id where it first appears."""
    said = "" if group.edge is None else f' data-edge="{group.edge}"'
    if group.node is None:
        return said
    if prefix and group.node not in named:
        named.add(group.node)
        said += f' id="{escape(prefix)}node-{group.node}"'
    return f' data-node="{group.node}"{said}'


def _n(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _line(line: Line) -> str:
    path = "L".join(f"{_n(x)} {_n(y)}" for x, y in line.points)
    dashes = ' stroke-dasharray="3 2"' if line.dashed else ""
    return (
        f'<path d="M{path}" fill="none" stroke="{line.colour}" stroke-width="{line.width}" '
        f'stroke-linejoin="round"{dashes}/>'
    )


def _symbol(symbol: Symbol) -> str:
    form, x, y, width, height, paint = symbol
    left, top = x - width / 2, y - height / 2
    if form == "circle":
        shape = f'ellipse cx="{_n(x)}" cy="{_n(y)}" rx="{_n(width / 2)}" ry="{_n(height / 2)}"'
    elif form == "triangle":
        shape = f'path d="M{_n(left)} {_n(y)}L{_n(left + width)} {_n(top)}v{_n(height)}Z"'
    elif form == "badge":  # a tag that points down, so that it cannot be taken for a node
        point = f"H{_n(x + 2.5)}l-2.5 2.5l-2.5 -2.5H{_n(left)}"
        shape = f'path d="M{_n(left)} {_n(top)}h{_n(width)}v{_n(height)}{point}Z"'
    else:
        shape = f'rect x="{_n(left)}" y="{_n(top)}" width="{_n(width)}" height="{_n(height)}"'
    return f'<{shape} fill="{paint.fill}" stroke="{paint.line}"/>'


def _text(text: Text, hold_width: bool) -> str:
    """A fixed width keeps the layout in viewers that ignore embedded fonts."""
    more = f' font-size="{_n(text.size)}"' if text.size != SMALL else ""
    more += ' font-weight="bold"' if text.bold else ""
    if hold_width and _UNJOINED.fullmatch(text.text):
        more += f' textLength="{_n(text.width)}"'
    place = f'x="{_n(text.x)}" y="{_n(text.y)}"'
    return f'<text {place} fill="{text.colour}"{more}>{escape(text.text, quote=False)}</text>'


@functools.lru_cache(maxsize=16)
def _embedded_font(characters: frozenset[str]) -> tuple[str, str]:
    """A family name and its style element. The name is a hash, since a page shares all names."""
    text = "".join(sorted(characters))
    name = f"dtrgraph-{hashlib.sha256(text.encode()).hexdigest()[:8]}"
    faces = (
        f"@font-face{{font-family:{name};font-weight:{'bold' if bold else 'normal'};"
        f"src:url(data:font/woff;base64,{base64.b64encode(_subset(text, bold)).decode()})}}"
        for bold in (False, True)
    )
    return name, f"<style>{''.join(faces)}</style>"


def _subset(text: str, bold: bool) -> bytes:
    from fontTools import subset, ttLib

    options = subset.Options(hinting=False, name_IDs=[0, 1, 2])
    # Widths are measured without kerning. The font loses it, since `font-kerning: none`
    # crashes Typst's SVG reader on right-to-left text.
    options.layout_features = [each for each in options.layout_features if each != "kern"]
    options.drop_tables += ["FFTM", "MATH", "kern"]
    if _UNJOINED.fullmatch(text):  # the tables for joining letters take most of the time
        options.drop_tables += ["GDEF", "GPOS", "GSUB"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    path = fonts.FONT_FILES[bold]
    with ttLib.TTFont(path, lazy=True, recalcTimestamp=False, recalcBBoxes=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(saved := io.BytesIO())
    return saved.getvalue()
