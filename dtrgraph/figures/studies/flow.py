"""A patient-flow diagram: one box for all, then a column of boxes for each first action."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from dtrgraph.figures import style
from dtrgraph.figures.charts import WIDTH, Chart, short

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_WIDTH = 72 * WIDTH - 8  # all lengths are in points
_LINE, _PAD, _GAP, _ARROW, _COUNT = 11.5, 5, 12, 15, 7


class Entry(NamedTuple):
    words: str
    figure: str
    is_heading: bool = False
    is_exit: bool = False  # they make no decision here, or no more
    is_part: bool = False  # of the line above


Box = Sequence[Entry]


def flow_chart(top: Box, columns: Sequence[Sequence[Box]], sentence: str) -> Chart:
    """The columns have equally many boxes, which line up."""
    width = min(280, (_WIDTH - _GAP * (len(columns) - 1)) / len(columns))
    middles = [
        _WIDTH / 2 + (c - (len(columns) - 1) / 2) * (width + _GAP) for c in range(len(columns))
    ]
    rows = list(zip(*columns, strict=True))
    heights = [max(_height(box, width) for box in row) for row in rows]
    fork = _height(top, 280) + 8
    total = fork + sum(heights) + _ARROW * len(rows) + 2

    def paint(axes: Axes) -> None:
        axes.figure.set_layout_engine("none")  # type: ignore[union-attr]
        axes.set_position((0, 0, 1, 1))
        axes.set(xlim=(-4, _WIDTH + 4), ylim=(total, -2))
        axes.set_axis_off()
        _box(axes, top, _WIDTH / 2, 0, 280, fork - 8)
        for xs, ys in (
            ([_WIDTH / 2] * 2, [fork - 8, fork]),
            ([middles[0], middles[-1]], [fork] * 2),
        ):
            axes.plot(xs, ys, color=style.MUTED, linewidth=0.9)
        y = fork
        for row, height in zip(rows, heights, strict=True):
            for box, x in zip(row, middles, strict=True):
                axes.plot([x, x], [y, y + _ARROW - 3], color=style.MUTED, linewidth=0.9)
                axes.plot([x], [y + _ARROW - 3], "v", color=style.MUTED, markersize=4)
                _box(axes, box, x, y + _ARROW, width, height)
            y += _ARROW + height

    return Chart("Patient flow", sentence, paint, (total + 2) / 72)


def _lines(entry: Entry, width: float) -> list[str]:
    room = width - 2 * _PAD - _COUNT * (len(entry.figure) + entry.is_part) - 4
    return short(entry.words, room * (0.88 if entry.is_heading else 1), 3).split("\n")


def _height(box: Box, width: float) -> float:
    return 2 * _PAD + _LINE * sum(len(_lines(entry, width)) for entry in box)


def _box(axes: Axes, box: Box, middle: float, top: float, width: float, height: float) -> None:
    from matplotlib.patches import Rectangle

    left, y = middle - width / 2, top + _PAD + 9
    look = {"facecolor": "#f3f7fb", "edgecolor": style.DECISION.line, "linewidth": 0.8}
    axes.add_patch(Rectangle((left, top), width, height, **look))  # type: ignore[arg-type]
    for entry in box:
        colour = style.MUTED if entry.is_exit else style.INK
        weight = "bold" if entry.is_heading else "normal"
        axes.text(left + width - _PAD, y, entry.figure, ha="right", color=colour, weight=weight)
        for line in _lines(entry, width):
            axes.text(left + _PAD + _COUNT * entry.is_part, y, line, color=colour, weight=weight)
            y += _LINE
