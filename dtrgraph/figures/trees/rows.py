"""Giving each limb its height on the page: by stacking for a tree, by Graphviz for a network."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from dtrgraph.figures.trees.limbs import Limb
from dtrgraph.model.errors import InputError

GAP = 5.0  # between the texts of neighbouring limbs
POINTS_PER_INCH = 72

Extents = Mapping[Limb, tuple[float, float]]
"""How far each limb's text reaches above and below its line."""


def stack(limbs: list[Limb], extents: Extents) -> None:
    """Give each subtree a band of its own, with its root level with the middle of its branches."""
    bands: dict[Limb, tuple[float, float]] = {}

    def pile(siblings: list[Limb]) -> float:
        bottom = -GAP
        for sibling in siblings:
            sibling.y = bottom + GAP + bands[sibling][0]
            bottom = sibling.y + bands[sibling][1]
        return bottom

    for limb in reversed(limbs):
        above, below = extents[limb]
        if limb.children:
            height = pile(limb.children)
            middle = (limb.children[0].y + limb.children[-1].y) / 2
            for child in limb.children:
                child.y -= middle
            above, below = max(above, middle), max(below, height - middle)
        bands[limb] = above, below
    pile([limb for limb in limbs if not limb.parents])
    for limb in limbs:
        limb.y += limb.parents[0].y if limb.parents else 0


def spread(limbs: list[Limb], extents: Extents) -> None:
    """Let `dot` order and space each column so that few lines cross.

    It sees blank boxes of a fixed size, so the result does not depend on the installed fonts.
    """
    names = {limb: f"n{number}" for number, limb in enumerate(limbs)}
    graph = _graphviz().AGraph(directed=True, strict=False)
    graph.graph_attr.update(nodesep=GAP / POINTS_PER_INCH, splines="none", mclimit=0.5, nslimit=20)
    graph.node_attr.update(shape="box", fixedsize="true", label="")
    for limb in limbs:
        graph.add_node(names[limb], width=sum(extents[limb]) / POINTS_PER_INCH)
        if limb.ending == "node" and limb.children:
            graph.get_node(names[limb]).attr["ordering"] = "out"
    for limb in limbs:
        for child in limb.children:
            graph.add_edge(names[limb], names[child], weight=1 if len(child.parents) > 1 else 6)
    graph.layout("dot")
    for limb in limbs:  # dot works downwards, so its x is our y
        above, below = extents[limb]
        middle = float(graph.get_node(names[limb]).attr["pos"].split(",")[0])
        limb.y = middle + (above - below) / 2
    top = min(limb.y - extents[limb][0] for limb in limbs)
    for limb in limbs:
        limb.y -= top


def _graphviz() -> Any:
    try:
        import pygraphviz
    except ImportError as error:
        raise InputError(
            f"Graphviz, which lays out shared states, cannot be loaded: {error}.",
            "On Debian or Ubuntu, run: apt-get install libglib2.0-0 libx11-6 libxext6 libxrender1 "
            "libexpat1. Or draw with --layout tree, which does without it.",
        ) from None
    return pygraphviz
