"""A scene as DOT with every position fixed, which any Graphviz draws as it stands."""

from __future__ import annotations

from itertools import pairwise

import graphviz

from dtrgraph.figures import fonts
from dtrgraph.figures.trees.scene import Line, Scene, Symbol, Text

POINTS_PER_INCH = 72
LONG_LINE = 130.0
_SHAPES = {"square": "box", "circle": "ellipse", "triangle": "triangle", "badge": "invhouse"}


def write_dot(scene: Scene) -> str:
    """Limb i is the node `n<i>`, and its branch an edge. Names are made up, and never labels."""
    graph = graphviz.Digraph(
        graph_attr={"layout": "nop2", "outputorder": "edgesfirst", "pad": "0.12"},
        node_attr={"fixedsize": "true", "fontname": fonts.FAMILY, "label": "", "margin": "0"},
        edge_attr={"dir": "none"},
    )
    for index, group in enumerate(scene.groups):
        name, symbols = f"n{index}", list(group.symbols)
        if group.node is not None:
            graph.node(name, **_symbol(symbols.pop(0)))
        else:
            x, y = group.lines[0].points[-1] if group.lines else (0, 0)
            graph.node(name, pos=_point(x, y), shape="point", style="invis", width="0.01")
        for line in group.lines:
            graph.edge(name if line.origin is None else f"n{line.origin}", name, **_line(line))
        for number, symbol in enumerate(symbols):
            graph.node(f"s{index}_{number}", **_symbol(symbol))
        for number, text in enumerate(group.texts):
            graph.node(f"t{index}_{number}", **_text(text))
    return str(graph.source)


def _point(x: float, y: float) -> str:
    return f"{x:.2f},{-y:.2f}"


def _box(x: float, y: float, width: float, height: float) -> dict[str, str]:
    inches = (f"{max(length, 1) / POINTS_PER_INCH:.4f}" for length in (width, height))
    return dict(zip(("pos", "width", "height"), (_point(x, y), *inches), strict=True))


def _line(line: Line) -> dict[str, str]:
    controls = [line.points[0], *(p for a, b in pairwise(line.points) for p in (a, b, b))]
    return {
        "pos": " ".join(_point(*point) for point in controls),
        "color": line.colour,
        "penwidth": str(line.width),
        "style": "dashed" if line.dashed else "solid",
    }


def _symbol(symbol: Symbol) -> dict[str, str]:
    return _box(symbol.x, symbol.y, symbol.width, symbol.height) | {
        "shape": _SHAPES[symbol.form],
        "orientation": "90" if symbol.form == "triangle" else "0",
        "style": "filled",
        "color": symbol.paint.line,
        "fillcolor": symbol.paint.fill,
    }


def _text(text: Text) -> dict[str, str]:
    # Graphviz measures a little differently, which shows on a long line unless it is flush left.
    is_long = text.width > LONG_LINE
    width = text.width * (1.1 if is_long else 1)
    label = graphviz.escape(text.text.replace("&", "&amp;")) + r"\l" * is_long
    return _box(text.x + width / 2, text.y - 0.33 * text.size, width, text.size) | {
        "label": graphviz.nohtml(label),
        "shape": "plaintext",
        "fixedsize": "shape",
        "fontname": f"{fonts.FAMILY} Bold" if text.bold else fonts.FAMILY,
        "fontsize": f"{text.size:g}",
        "fontcolor": text.colour,
    }
