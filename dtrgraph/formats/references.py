"""Refusing a forbidden expression or an unknown name at loading, without compiling the model."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from dtrgraph.model.builder import Attributes, Graph
from dtrgraph.model.declarations import read_declarations
from dtrgraph.model.errors import Place, at
from dtrgraph.model.expressions import parse
from dtrgraph.model.values import REST


def check_references(graph: Graph) -> None:
    """Read the declarations, and parse each distinct expression once."""
    known = read_declarations(graph.graph).parameters.values
    file = graph.graph.get("branch_file", graph.graph.get("file"))
    seen = {REST}
    for text, edge in _expressions(graph):
        if text not in seen:
            seen.add(text)
            with at(Place(file, edge.get("line"), edge.get("cell"))):
                parse(text).require(known)


def _expressions(graph: Any) -> Iterator[tuple[str, Attributes]]:
    for neighbours in filter(None, graph._succ.values()):
        for parallel in neighbours.values():
            for edge in parallel.values():
                if type(p := edge.get("p")) is str:
                    yield p, edge
                if type(reward := edge.get("reward")) is str:
                    yield reward, edge
                elif type(reward) is dict:
                    yield from ((each, edge) for each in reward.values() if type(each) is str)
