"""A finished picture: lines, shapes and text, in points from its top left corner."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dtrgraph.figures import fonts, style

LARGE, SMALL = 9.0, 8.0  # type sizes
LEADING = 1.22
Point = tuple[float, float]


class Text(NamedTuple):
    x: float  # its left end
    y: float  # its baseline
    text: str
    size: float = SMALL
    colour: str = style.MUTED
    bold: bool = False

    @property
    def width(self) -> float:
        return fonts.text_width(self.text, self.size, self.bold)

    def ending_at(self, x: float) -> Text:
        return self._replace(x=x - self.width)

    def centred_on(self, x: float, y: float) -> Text:
        return self._replace(x=x - self.width / 2, y=y + 0.365 * self.size)


class Line(NamedTuple):
    points: tuple[Point, ...]
    colour: str = style.FAINT
    width: float = 0.8
    dashed: bool = False
    origin: int | None = None  # for a branch, the index of the group that it leaves


class Symbol(NamedTuple):
    form: Literal["square", "circle", "triangle", "badge"]
    x: float  # its centre
    y: float
    width: float
    height: float
    paint: style.Paint


@dataclass
class Group:
    """What belongs together: one limb, or the margins."""

    lines: list[Line] = field(default_factory=list)
    symbols: list[Symbol] = field(default_factory=list)  # a limb's node comes first
    texts: list[Text] = field(default_factory=list)
    node: int | None = None
    edge: int | None = None
    tooltip: str = ""

    def extend(self, other: Group, dx: float = 0, dy: float = 0) -> None:
        """Take in another group's parts, moved."""
        for line in other.lines:
            self.lines.append(line._replace(points=tuple((x + dx, y + dy) for x, y in line.points)))
        self.symbols += [each._replace(x=each.x + dx, y=each.y + dy) for each in other.symbols]
        self.texts += [each._replace(x=each.x + dx, y=each.y + dy) for each in other.texts]


class Scene(NamedTuple):
    width: float
    height: float
    groups: list[Group]


def wrapped(text: str, width: float, size: float, bold: bool = False, most: int = 8) -> list[str]:
    """At most `most` lines, the last ending in an ellipsis if there was more."""
    lines = fonts.wrap(text[: int(most * width)], width, size, bold) if text.strip() else []
    return lines if len(lines) <= most else [*lines[: most - 1], lines[most - 1][:-2] + "…"]
